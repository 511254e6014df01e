set-is-empty = Das Paket ist leer.
back-to-write = Gehen Sie zu „Erstellen“.
on-a-screen = Am Bildschirm
about-slides = { $count } { $count ->
        [one] Folie
       *[other] Folien
    }. Mit den Pfeiltasten oder einem Presenter decken Sie jede Antwort Schritt für Schritt auf, und Sie können auf dem Brett zeichnen.
present = Vorführen
on-paper = Auf Papier
about-paper = Sechs Diagramme pro Seite, auf A4 oder Letter. Das Lösungsblatt nennt jede richtige Antwort.
print-worksheet = Arbeitsblatt drucken
print-key = Lösungen drucken
pass-mark = Bestanden ab, %
online = Online
try-as-pupil = Als Schüler testen
more-ways = Einbetten oder ein Element teilen
without-network = Ohne Netz
about-offline = Eine einzige Datei, die auch vom USB-Stick läuft.
with-present = Mit Schaltfläche „Vorführen“, die die Antworten zeigt
save-for-offline = Offline speichern
in-an-lms = Auf einer Lernplattform
about-lms = Ein SCORM-1.2-Paket, das jede Antwort und die Punktzahl meldet.
export-for-lms = Export für LMS
export-waiting = Der Player wird geladen …
export-saved = { $name } gespeichert.
close = Schließen

presentation = Präsentation
question-numbered = Frage { $number }
stop-of = { $number } von { $total }
draw-arrow = Pfeil
wipe = Wischen
try-moves = Figuren ziehen
how-to-draw = Ziehen zeichnet einen Pfeil, Tippen einen Kreis.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Lösung: { NAME($answers, list: "or") }.
the-line = Lösung: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Als SVG
save-png = Als PNG
no-diagram = Es gibt kein Diagramm zum Speichern.
no-png = Dieser Browser kann kein PNG erzeugen. Speichern Sie stattdessen das SVG.
picture-credit = Erstellt mit Castling Lab. Figuren von Colin M. L. Burnett, GPL-2.0-or-later.

worksheet = Arbeitsblatt zur Rochade
answer-key = Lösungen
pupil-name = Name:
page-of = Seite { $number } von { $total }
draw-the-move = Zeichne für jede Figur, die zieht, einen Pfeil.

share-what = Was
whole-set = Das ganze Paket
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = Diese Seite läuft auf Ihrem eigenen Computer, deshalb öffnen sich ihre Links nur hier. Nutzen Sie sie auf einer öffentlichen Website, oder speichern Sie das Paket offline.
share-link = Link
    .copy = Link kopieren
share-frame = Frame, für Schulseiten, die Skripte entfernen
    .copy = Frame kopieren
share-script = Skript, für Ihre eigene Website
    .copy = Skript kopieren
copy-by-hand = Der Text ist markiert. Bitte mit Strg+C oder über das Menü kopieren.
qr-code = QR-Code des Links
too-long-for-qr-code = Dieser Link ist zu lang für einen QR-Code. Teilen Sie weniger Elemente, oder senden Sie den Link.
show-code = Code im Vollbild zeigen
with-class-list = Klassenliste in den Link aufnehmen, damit die Schüler ihren Namen antippen
code-too-dense = Dieser Code ist zu fein, um ihn quer durch den Raum zu scannen. Senden Sie den Link, oder wählen Sie unten „Offline speichern“.
link-too-long = Dieser Link hat { $letters } Zeichen. Google Classroom erlaubt nur { $most }, und der Code zum Link ist schwer zu scannen. Wählen Sie unten „Offline speichern“ und verteilen Sie die Datei.
moves-so-far = Züge: { MOVE($moves) }
write-the-line = { $count ->
        [one] Schreib einen Zug auf.
       *[other] Schreib { $count } Züge auf, mit den Gegenzügen dazwischen.
    }
first-try-counts = Bei jeder Frage zählt nur dein erster Versuch.
pupils-language = Sprache für die Schüler
