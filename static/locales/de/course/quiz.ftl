quiz = Rochadequiz
question-of = Frage { $number } von { $total }
follow-up = Zusatzfrage, ohne Punkte
practice = Zusatzübung
see-result = Ergebnis
to-result = Zum Ergebnis
new-quiz = Neues Quiz

score = Du hast { $correct } von { $total } richtig.
to-review = Zum Wiederholen
undecided = Noch unklar
mastered = Das sitzt
not-asked = Diesmal nicht gefragt
nothing-to-review = Du musst nichts wiederholen. Gut gemacht!
nothing-to-review-so-far = Von dem, was gefragt wurde, musst du nichts wiederholen.
start-from-the-start = Diese Antworten zeigen noch nicht, was du weißt. Fang am besten mit den ersten Schritten an.
follow-up-offer = Jeder kann sich mal vertun. Ein paar weitere Fragen zeigen, was du wirklich weißt. Deine Punkte ändern sich dadurch nicht.
follow-up-accept = Frag mich
follow-up-decline = Nein, danke
follow-up-later = Mit Fragen klären
practise = Jetzt üben
lesson-link = Lektion: { $lesson }
for-teacher = Code für meine Lehrkraft zeigen
copy = Kopieren
copied = Kopiert
copy-failed = Das Kopieren klappt hier nicht. Bitte schreib den Code ab oder kopiere ihn selbst.

bad-count = count ist „{ $value }“, muss aber eine ganze Zahl von 1 bis 200 sein.
too-many-questions = Ein Quiz darf höchstens 200 Fragen haben, und dieses hat { $count }.
question-left-out = Frage { $number } wurde weggelassen.
question-without-position = Die Frage hat keine Stellung. Sie braucht fen, pgn oder die Partie als ihren Text.

review = Rochade wiederholen
due-today = Heute zu wiederholen: { $count }
nothing-due = Heute gibt es nichts zu wiederholen.
nothing-learnt-yet = Mach zuerst eine Lektion oder ein Quiz. Was du dort lernst, kommt hier wieder dran.
next-review = { $count ->
        [1] Deine nächste Wiederholung ist morgen.
       *[other] Deine nächste Wiederholung ist in { $count } Tagen.
    }
add-to-calendar = In meinen Kalender eintragen
weak-spots = Meine Schwächen üben
easy-quiz = Zum leichten Quiz
needs-practice = Noch üben
right-this-time = Diesmal richtig
minutes = { $count } Min.
pause = Pause
