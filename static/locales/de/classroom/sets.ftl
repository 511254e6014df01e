untitled-set = Rochade
part-of = Teil { $number } von { $total }
previous-part = Voriger Teil
next-part = Nächster Teil
nothing-to-play = Dieses Paket ist leer.
lms-absent = Es wurde keine Lernplattform gefunden. Dein Ergebnis kommt also nicht von selbst bei deiner Lehrkraft an. Du kannst trotzdem alles bearbeiten und den Ergebniscode abgeben.
lms-failing = Die Lernplattform speichert deine Arbeit nicht. Mach weiter und gib zur Sicherheit den Ergebniscode ab.
lms-review = Das ist nur eine Rückschau. Was du hier tust, ändert dein Ergebnis nicht.
lms-has-it = Dein Ergebnis geht an die Lernplattform. Falls deine Lehrkraft es dort nicht sieht, gib es hier unten ab.
export-needs-script = Castling Lab braucht JavaScript.
export-notices = Castling Lab: Lizenz und Danksagung

to-summary = Mein Ergebnis
against-pass-mark = Das sind { $percent } %. Zum Bestehen brauchst du { $pass_mark } %.
parts-to-do = { $count } { $count ->
        [one] Teil ist
       *[other] Teile sind
    } noch nicht erledigt.
all-done = Du hast alle Teile erledigt.
all-done-and-passed = Du hast alle Teile erledigt und bestanden. Gut gemacht!
all-done-below-mark = Du hast alle Teile erledigt. Zum Bestehen reicht es noch nicht: Beginne noch einmal.
do-the-rest = Den Rest machen
part-done = Erledigt
part-not-done = Offen
hand-it-in = Abgeben
name-first = Gib deinen Namen ein, dann erscheint hier deine Abgabe.
how-to-hand-in = Kopiere das und schick es deiner Lehrkraft, oder lass sie es scannen.
hand-in-qr-code = QR-Code der Abgabe
hand-in-too-long = Das ist zu lang zum Scannen. Bitte kopiere es.
short-code = Auf Papier schreibst du deinen Namen und diesen Code:
really-start-again = Deine Antworten löschen und neu beginnen?

for-the-teacher = Für die Lehrkraft
code-holds = Dieser Code enthält die Ergebnisse von { NAME($names, list: "commas") }.
forget-everybody = Schülerdaten löschen
really-forget-everybody = Namen und Antworten aller Schüler in allen Paketen löschen?

not-a-set = Das ist kein Paket von Castling Lab.
set-too-large = Das Paket ist größer als die erlaubten 1 MB.
set-cut-short = Das Paket ist beschädigt: Es endet zu früh.
set-damaged = Das Paket ist in Zeile { $line }, Spalte { $column } beschädigt.
set-is-newer = Das Paket hat die Version { $version } und braucht ein neueres Castling Lab.
too-many-items = Ein Paket darf höchstens 200 Elemente haben, und dieses hat { $count }.
in-item = Element { $number }:
no-such-lesson = Es gibt keine Lektion „{ $topic }“.
bad-quiz-count = Ein Quiz muss 1 bis 200 Fragen haben.
link-damaged = Dieser Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
confirm-yes = Ja
