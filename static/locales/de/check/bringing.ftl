### Pupils (du) and teachers (Sie) both read these, so they use neither form.

file-too-large = { $name } ist zu groß. Erlaubt ist höchstens 1 MB Text.
file-not-read = { $name } konnte nicht gelesen werden. Bitte die Verbindung prüfen und es noch einmal versuchen.

fetch-game = Partie von { $host } holen
fetch-puzzle = Aufgabe von { $host } holen
fetch-study = Studie von { $host } holen
fetch-earlier = Auf { $host } weitersuchen
fetch-waiting = Wir fragen { $host } …
fetch-user = Eigener Benutzername auf chess.com
fetch-bad-user = Bitte den eigenen Benutzernamen eingeben. Er enthält nur Buchstaben, Ziffern, - und _.
fetch-no-user = Auf chess.com heißt niemand { $name }.
fetch-not-theirs = Diese Partie ist nicht unter den veröffentlichten Partien von { $name }. Wenn sie gerade erst zu Ende ist, fehlt sie dort vielleicht noch.
fetch-not-recent = In den Monaten, die wir bisher durchsucht haben, ist diese Partie nicht dabei.
fetch-private = Das ist auf { $host } privat.
fetch-missing = Unter diesem Link gibt es auf { $host } nichts Öffentliches.
fetch-busy = { $host } hat zu viele Anfragen bekommen. Bitte eine Minute warten und es noch einmal versuchen.
fetch-slow = { $host } hat zu lange nicht geantwortet.
fetch-large = Die Antwort von { $host } ist zu groß.
fetch-failed = Wir konnten das nicht von { $host } holen. Bitte die Verbindung prüfen.
fetch-behind = Diese Partie läuft noch. Deshalb lässt lichess die letzten drei Züge weg.

pgn-on-lichess = Man kann auch die Züge einfügen: das Analysebrett der Partie öffnen, „Share & export“ (Teilen und exportieren) wählen und die PGN kopieren.
pgn-on-chess-com = Man kann auch die Züge einfügen: die Partie öffnen, „Share“ (Teilen) und dann „PGN“ wählen und den Text kopieren.
pgn-of-study = Man kann die Studie auch einfügen: in der Studie „Share & export“ (Teilen und exportieren) und dann „Study PGN“ wählen.
pgn-of-puzzle = Eine Aufgabe hat keine PGN zum Kopieren, ihre Partie aber schon: dem Link zur Partie folgen und „Share & export“ (Teilen und exportieren) wählen.
