part-rule = Die Regel
part-at-the-board = Am Brett
part-beyond = Noch mehr

course = Rochadekurs
contents = Inhalt
step-of = Schritt { $number } von { $total }
answers = Antworten
feedback = Rückmeldung
clue-of = Beweis: { $number } von { $total }
previous-clue = Vorige Spur
next-clue = Nächste Spur
check = Prüfen
next = Weiter
skip = Später
back = Zurück
show-me = Zeig’s mir
read-aloud = Vorlesen
sounds = Töne
your-name = Dein Name
start-with = Start: { $lesson }
continue-with = Weiter: { $lesson }
hint = Tipp: { $hint }

lesson-done = Lektion geschafft!
course-done = Du hast den ganzen Kurs geschafft!
lesson-end = Das war der letzte Schritt.
first-try = Du hattest { $correct } von { $total } beim ersten Versuch richtig.
steps-solved = { $done } von { $total } { $total ->
        [one] Schritt
       *[other] Schritten
    } gelöst.
lessons-done = { $done } von { $total } { $total ->
        [one] Lektion
       *[other] Lektionen
    } geschafft
remember = Merke
do-skipped = Rest nachholen
next-lesson = Nächste Lektion: { $lesson }
start-again = Von vorn

clear-progress = Fortschritt löschen
really-clear = Für immer löschen?
yes-clear = Ja, löschen
keep-progress = Nein, behalten
not-saved = Dein Fortschritt kann hier nicht gespeichert werden, aber du kannst weitermachen.
unknown-topic = Es gibt keine Lektion „{ $topic }“. Möglich ist { NAME($known, list: "or") }.

to-path = Erste Schritte für Kinder: { $done }/{ $total }
map = Karte
map-step = Brett { $number }
map-step-won = Brett { $number }, mit Stern
stars-won = Du hast { $done } von { $total } { $total ->
        [one] Stern
       *[other] Sternen
    }.
go-on = Weiter
to-certificate = Urkunde
path-done = Geschafft! Alle Sterne gehören dir.
certificate = Urkunde
certificate-deed = Ich kann rochieren!
certificate-rule = König und Turm haben noch nicht gezogen. Der Weg ist frei. Nie aus dem Schach, durchs Schach oder ins Schach.
print-certificate = Drucken

lesson-file-line = { $file }, Zeile { $line }:

real-game = Rochiere in einer echten Partie
level-numbered = Stufe { $level }
level-of-opponent = Stufe des Computers
play-as = Mit { NAME($side) } spielen
about-levels = Auf Stufe 1 ist der Computer freundlich. Auf Stufe 2 und 3 versucht er, deine Rochade zu verhindern.

someone-else = Ich bin jemand anderes
i-am-not = Ich bin nicht { $name }
who-are-you = Wer bist du?
another-name = Anderer Name
nameless-pupil = Schüler { $number }
pupil-done = Erledigt
mend-name = Schreibweise ändern
