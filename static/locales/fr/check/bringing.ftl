file-too-large = Le fichier { $name } dépasse la limite de 1 Mo de texte.
file-not-read = Impossible de lire { $name }. Vérifiez le réseau, et réessayez.
