steps-of-work = Erstellen, zeigen, verteilen, auswerten
tab-write = Erstellen
tab-show = Zeigen
tab-give = Verteilen
tab-results = Ergebnis

add-item = Zum Paket hinzufügen
new-text = Text
new-board = Brett zum Erkunden
new-question = Rochadefrage
new-lesson = Fertige Lektion
import-study = lichess-Studie, Partiedatei oder Paketlink importieren
import-help = Jedes Kapitel und jede Partie wird ein Schritt, und ein interaktives Kapitel wird zu „Den Zug finden“.
paste-study = Link oder PGN einfügen
import = Importieren
chapter-left-out = „{ $title }“ wurde weggelassen.
too-many-chapters = Das sind { $count } Partien, und ein Paket hat Platz für { $most }. Um eine davon zu übernehmen, fügen Sie ein Brett hinzu und wählen Sie „Aus Partie“.
steps-added = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    } hinzugefügt.

task = Was die Schüler tun
judged-tasks = Castling Lab ermittelt die Antwort
task-read = Lesen und erkunden
task-play = Den Zug finden
task-fact = Auswahlfrage
task-wings = Welche Rochade ist erlaubt?
task-can = Ist die Rochade erlaubt?
task-why = Warum nicht?
task-right = Besteht das Rochaderecht noch?
task-castle = Rochieren
task-try = Die Rochade ausprobieren
task-mark-safe = Felder markieren, die sicher sein müssen
task-mark-empty = Felder markieren, die frei sein müssen
task-mark-attackers = Angreifer markieren
task-mark-blockers = Figuren im Weg markieren
task-mark-landing = Zielfelder der Figuren markieren
task-mark-destinations = Markieren, wohin der König kann
task-stop = Die Rochade verhindern
task-open = Die Rochade vorbereiten
task-keep = Das Rochaderecht behalten
task-mate = Mattsetzen
task-draw = Kann man Remis beanspruchen?
task-duty = Entscheidung des Schiedsrichters
task-as-in-lesson = Wie in der fertigen Lektion
which-castle = Welche Rochade
either-wing = Kurz oder lang
which-code = Wessen Regeln
which-incident = Was passiert ist
step-title = Überschrift, wenn Sie möchten
step-text = Text für Ihre Schüler. Jede Zeile ist ein Absatz
step-ask = Die Frage in Ihren eigenen Worten
step-hint = Tipp nach einem Fehlversuch
step-then = Schlusswort
step-options = Die Antworten. Markieren Sie die richtige
option-number = Antwort { $number }
option-is-the-right-one = Antwort { $number } ist richtig
remove-option = Antwort { $number } entfernen
add-option = Antwort hinzufügen
duplicate = Duplizieren
what-pupils-get = Was die Schüler sehen
ask-find-move = Finde den Zug für { NAME($side) }.

with-board = Mit Brett
mode-position = Aufbauen
mode-game = Aus Partie
mode-draw = Pfeile und Kreise
mode-record = Lösung aufnehmen
at-the-bottom = Unten
side-to-move = Die Seite am Zug
pen-green = Grün
pen-red = Rot
pen-yellow = Gelb
pen-blue = Blau
record-first-move = Spielen Sie den richtigen Zug auf dem Brett.
record-more = Das ist die Lösung. Für eine längere Zugfolge spielen Sie den Gegenzug und den nächsten Zug.
record-wrong-move = Spielen Sie einen falschen Zug und schreiben Sie unten Ihre Rückmeldung dazu.
record-other-reply = Ein anderer Zug an dieser Stelle ersetzt den Rest der Zugfolge.
take-back = Letzten Zug zurücknehmen
add-reply = Rückmeldung zu falschem Zug
reply-to-move = Rückmeldung, wenn der { $number }. Schülerzug { MOVE($san) } ist
word-on-move = Rückmeldung nach dem Zug { MOVE($san) } ({ $number }. Zug)
also-right = Ist auch richtig
remove-reply = Ihren Kommentar zu { MOVE($san) } entfernen

not-ready = Nicht fertig
item-not-ready = Element { $number } ist nicht fertig.
item-unreadable = Dieses Element ist nicht lesbar. Es bleibt unverändert, und die Schüler bekommen es nicht.
task-does-not-fit = Diese Aufgabe passt nicht zur Stellung. Wählen Sie eine andere.
fault-no-text = Schreiben Sie einen Text.
fault-no-question = Schreiben Sie die Frage.
fault-few-options = Schreiben Sie mindestens zwei Antworten.
fault-no-right-option = Markieren Sie die richtige Antwort.
fault-no-board = Diese Aufgabe braucht ein Brett.
fault-no-moves = Bauen Sie die Stellung auf. Wählen Sie dann „Lösung aufnehmen“ und spielen Sie die Lösung.
fault-illegal-move = Der aufgenommene Zug { MOVE($san) } ist in dieser Stellung nicht möglich. Nehmen Sie die Lösung neu auf.
fault-no-castle-to-rule-on = Der Seite am Zug fehlen König und Turm, über die der Schiedsrichter entscheiden könnte.
fault-nothing-to-stop = Es gibt nichts zu verhindern: Diese Rochade ist nach jedem Zug unmöglich.
fault-no-answer = Castling Lab findet hier keine Lösung für diese Aufgabe. Ändern Sie die Stellung oder die Aufgabe.

copy-lesson = Schritte zum Ändern kopieren
copy-lesson-help = Die Schüler bekommen die Lektion, wie sie ist. Um Texte oder Stellungen zu ändern, kopieren Sie die Schritte in Ihr Paket.
question-count = Fragen
seed = Mischzahl
quiz-is-easy = Leicht: wenige Figuren, wenig Text, keine Notation
seed-help = Mit derselben Zahl bekommt die ganze Klasse dieselben Fragen. Bleibt das Feld leer, bekommt jedes Kind eigene Fragen.
choose-a-topic = Wählen Sie mindestens ein Thema.

paste-game = Fügen Sie eine FEN oder PGN ein, oder ziehen Sie eine Datei hierher
open-game = .pgn- oder .fen-Datei öffnen
read-as = Lesen als
read-as-implied = Aus dem Text erschließen
which-game = Partie
game-help = Gehen Sie zum gewünschten Zug. Dort beginnt der Schritt.
next-moment = Nächster wichtiger Moment
no-moments = Hier rochiert niemand, niemand verliert das Rochaderecht, und kein Angriff verhindert eine Rochade.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = { $name } ist keine Textdatei. Speichern Sie die Partien als PGN und öffnen Sie diese Datei.
file-not-fetched = { $name } konnte nicht von dieser Website geladen werden. Prüfen Sie das Netzwerk und versuchen Sie es erneut.
set-opened = { $name } geöffnet.
set-not-opened = { $name } wurde nicht geöffnet, und Ihr Paket ist unverändert.
kept-set-unreadable = Ein in diesem Browser gespeichertes Paket lässt sich nicht öffnen und bleibt unverändert.
set-not-kept = Dieser Browser kann Folgendes nicht aufbewahren: { $sets }. Wählen Sie jeweils „Speichern“, bevor Sie die Seite verlassen.
set-in-quotes = „{ $title }“

your-set = Ihr Paket
your-sets = Ihre Pakete
set-title = Titel
title-example = Woche 1
set-without-title = Paket { $number }, ohne Titel
set-unreadable = Paket { $number }, lässt sich nicht öffnen
new-set = Neues Paket
open-set = Öffnen
save-backup = Alles sichern
open-backup = Sicherung öffnen
no-backup = Noch keine Sicherung. Ein Browser kann Ihre Pakete und Ergebnisse löschen.
last-backup = Letzte Sicherung: { $day }
backup-restored = Die Sicherung wurde zu Ihren Daten hinzugefügt.
backup-damaged = Die Sicherung ist beschädigt oder unvollständig.
save-set = Speichern
delete-set = Paket löschen
really-delete-set = Dieses Paket und seine Ergebnisse endgültig löschen?
set-deleted = Paket gelöscht.
set-empty-help = Hier ist noch nichts. Fügen Sie Schritte, Lektionen und Quizze in der Reihenfolge Ihres Unterrichts hinzu, oder öffnen Sie einen fertigen Entwurf.
move-item-up = Element { $number } nach oben
move-item-down = Element { $number } nach unten
remove-item = Element { $number } entfernen
item-added = Element { $number } hinzugefügt.
item-moved = Auf Platz { $number } verschoben.
item-removed = Element { $number } entfernt.
set-started = Neues Paket begonnen.
undone = Rückgängig gemacht.

item-heading = { $number }. { $kind }
kind-question = Frage
kind-text = Text
kind-unreadable = Unlesbares Element
kind-board = Brett
kind-lesson = Lektion
kind-quiz = Quiz
item-after = Nach dem Zug { MOVE($san) }
item-to-move = { NAME($side) } am Zug
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }: Die Regel
quiz-on-topics = { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }: { NAME($topics, list: "commas") }
quiz-on-many-topics = { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }: { $topics } Themen
item-find-move = Den Zug finden: { $place }
