file-too-large = { $name } ist größer als die erlaubten 1 MB Text.
file-not-read = { $name } konnte nicht gelesen werden. Prüfen Sie das Netzwerk und versuchen Sie es erneut.
