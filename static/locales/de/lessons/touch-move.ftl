lesson-touch-move = Berührt – geführt

lesson-touch-move_king-first = Berührst du im Turnier absichtlich eine Figur, musst du sie ziehen, wenn das geht. Darauf achtet der Schiedsrichter. Und hier hüpft der Turm nicht von allein.
    .ask = Setz deinen König auf g1 und dann deinen Turm auf f1.
    .then = Erst der König, dann der Turm, mit einer Hand. Das ist immer richtig.

lesson-touch-move_rook-first = Mach es jetzt falsch herum. Es gelten die Regeln der FIDE, des Weltschachbunds.
    .ask = Tipp deinen Turm auf h1 an und dann deinen König.

lesson-touch-move_pay = Du hast erst den Turm und dann den König berührt. Das kannst du nicht zurücknehmen.
    .hint = Die Figur, die du zuerst berührt hast, muss ziehen, und zwar allein.
    .then = Dieser Turm kann jetzt nie mehr rochieren.

lesson-touch-move_finish = Du hast Schwarz und hast deinen König auf g8 losgelassen. Jetzt kannst du es dir nicht mehr anders überlegen.
    .hint = Der Turm muss noch hinüber.

lesson-touch-move_illegal = Weiß will rochieren, hat aber den Läufer auf c5 übersehen.
    .hint = Die Rochade ist hier regelwidrig. Als Zug welcher Figur gilt die Rochade?
    .then = Erst schauen, dann anfassen!

lesson-touch-move_illegal-black = Du hast Schwarz und hast erst deinen König und dann deinen Turm berührt. Zu spät siehst du den Läufer auf a3.
    .hint = Du darfst nicht rochieren, aber du hast zuerst den König berührt.
    .then = Einmal nicht aufgepasst, und du darfst in dieser Partie nie mehr rochieren.

lesson-touch-move_stuck = Diesmal hat Weiß den Läufer auf f1 vergessen.
    .hint = Kann der König überhaupt ziehen?

lesson-touch-move_adjust = Dein Turm steht schief. Wenn du am Zug bist, darfst du ihn zurechtrücken. Du musst es aber vorher ansagen, mit „J’adoube“ (sprich: Schadub).
    .ask = Drück „J’adoube“ und tipp dann den Turm auf h8 an.
    .then = Das ist Französisch. Du kannst es auch auf Deutsch sagen: „Ich rücke zurecht.“

lesson-touch-move_two-hands = Mit beiden Händen scheint die Rochade schneller zu gehen. Schau, was ein FIDE-Schiedsrichter davon hält.
    .ask = Drück „Zwei Hände“, setz den König auf g1 und den Turm auf f1 und drück die Uhr.

lesson-touch-move_us = Die USA haben ein eigenes Regelbuch. Vielleicht hörst du einmal, dass man dort zuerst den Turm berühren darf. Du hast deinen Turm berührt und dann deinen König.
    .hint = Dieses Regelbuch wurde 2015 geändert.
    .then = Seit 2015 stimmt die US-Hauptregel in diesem Punkt mit der FIDE-Regel überein.

lesson-touch-move_us-variation = Manche US-Turniere verwenden noch die ältere Regel, die nicht so streng ist. Bei so einem Turnier hast du deinen Turm berührt.
    .ask = Rochiere trotzdem: König nach g8, dann Turm nach f8.
    .then = Fang mit dem König an, dann musst du nie fragen, welche Regel gilt.

lesson-touch-move_let-go = Noch ein letztes Missgeschick. Deine Finger lassen den König auf halbem Weg los.
    .ask = Setz deinen König auf f1 ab.
    .then = Das war ein erlaubter Zug, also gilt er. Halt den König fest, bis du auf g1 bist!

lesson-touch-move_late = Du hast ins Schach rochiert, und erst drei Züge später fällt es jemandem auf. Bei normaler Bedenkzeit baut der Schiedsrichter trotzdem die Stellung vor der Rochade wieder auf.
    .hint = Du hast zuerst deinen König berührt.
    .then = Außerdem bekommt dein Gegner zwei Minuten dazu.

lesson-touch-move_late-blitz = Schwarz hat gerade durchs Schach rochiert und die Uhr gedrückt.
    .hint = Wenn kein Schiedsrichter zuschaut, müssen die Spieler selbst aufpassen.
    .then = Melde dich im Blitzschach also, bevor du ziehst.

lesson-touch-move_lapse = Weiß hat gerade rochiert, aber zuerst den Turm berührt. Du darfst den Schiedsrichter rufen, solange du selbst noch keine Figur berührt hast.
    .ask = Tipp deinen Springer auf g8 an.
    .then = Jetzt ist es zu spät, dich zu beschweren. Die Rochade von Weiß gilt.
