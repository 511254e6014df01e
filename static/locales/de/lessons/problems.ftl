lesson-problems = Schachdetektive

lesson-problems_convention = Zu einem Schachproblem gibt es keine Liste der Züge. Deshalb gilt eine Abmachung: Die Rochade ist erlaubt, außer du kannst beweisen, dass das Recht verloren ist.
    .ask = Dürfen wir annehmen, dass Weiß noch kurz rochieren kann?
    .hint = Beweist hier irgendetwas, dass ein König oder Turm gezogen hat?
    .then = Aus einer Stellung auf die Vergangenheit zu schließen, nennt man Retroanalyse.

lesson-problems_loyd-clue = Die Vorlage ist ein Problem von Sam Loyd aus dem Jahr 1859. Weiß ist am Zug, also hat Schwarz gerade gezogen.
    .ask = Was hat Schwarz gezogen?
    .option-1 = Den König oder den Turm
    .option-2 = Den Bauern auf a7
    .option-3 = Den Bauern auf c7
    .hint = Wo stehen die schwarzen Bauern am Anfang der Partie?
    .then = Beide Bauern stehen noch zu Hause, also hat keiner von ihnen je gezogen.

lesson-problems_loyd-proof = Sieh dir das Brett jetzt aus der Sicht von Schwarz an. König und Turm stehen auf ihren Startfeldern, aber du hast eine Spur.
    .ask = Dürfen wir annehmen, dass Schwarz noch lang rochieren kann?
    .hint = Was war der letzte Zug von Schwarz?
    .then = Du hast etwas über eine Partie bewiesen, die du nie gesehen hast!

lesson-problems_loyd-mate = Nutze jetzt deinen Beweis. Schwarz kann nicht mit der Rochade entkommen.
    .ask = Setz in zwei Zügen matt.
    .hint = Zieh deine Dame in eine Ecke, damit sie die Ecke gegenüber erreichen kann.
    .then = Der erste Zug einer Lösung heißt Schlüsselzug.

lesson-problems_haas = In diesem Problem von Haas, 1976, sollte man den fehlenden weißen König aufstellen. Steht er auf b5, kann Schwarz zuletzt nur den König oder den Turm gezogen haben.
    .ask = Finde den Schlüsselzug zum Matt in zwei Zügen.
    .hint = Schlag etwas mit deinem Turm.
    .then = Danach kann dein Läufer wegziehen und so den Weg zum Matt frei machen. Schwarz kann sich nicht mit der Rochade retten.

lesson-problems_count = Von wem dieses Problem stammt, wissen wir nicht. Die schwarzen Bauern haben alle 14 fehlenden Figuren geschlagen, keine davon im letzten Zug. Also hat Weiß zuletzt den König oder den Turm gezogen.
    .hint = Du darfst nicht rochieren, aber dein Turm kann dasselbe Feld erreichen.
    .then = Auch die Rochade sieht nach Matt aus. Aber das Zählen der Schlagzüge hat bewiesen, dass sie nicht erlaubt ist.

lesson-problems_oudot = In diesem Hilfsmatt von Oudot, 1960, hilft Schwarz mit, damit Weiß mattsetzen kann. Zählt man die Schlagzüge, sieht man: Weiß hat zuletzt den König oder den Turm auf a1 gezogen und darf also nicht rochieren.
    .ask = Zieh deine Dame nach b2 und dann deinen König nach c2.
    .then = Du hast verloren, und genau das ist die Lösung!

lesson-problems_box = Die nächsten drei Rätsel haben wir für dich gebaut. Deine beiden Türme stehen rechts von deinem König. Wie ist der von a1 dorthin gekommen?
    .then = Die Bauern sperrten diesen Turm ein, also musste er über e1. Dein König muss gezogen haben, um ihn vorbeizulassen.

lesson-problems_intruder = Auf a8 steht ein weißer Turm! Weiß hat alle acht Bauern, also ist er nicht durch Umwandlung entstanden. Wie ist er hereingekommen?
    .then = Sein einziger Weg führte die h-Linie entlang und über e8. Dein König musste Platz machen.

lesson-problems_promotion = Zähl die weißen Türme. Drei! Einer davon war einmal ein Bauer, und der musste durch deine Bauern hindurch.
    .then = Die einzige Tür für den Bauern war d7, und dort gab er Schach. Niemand hat ihn geschlagen, also muss dein König gezogen haben.

lesson-problems_queen = Jetzt suchst du nach Spuren. Die schwarze Dame steht draußen auf h4, aber sieh dir die Bauern an, die sie zurückgelassen hat.
    .hint = Wie ist die Dame von d8 herausgekommen?
    .then = Läufer und Bauern sperrten sie ein, ihre einzige Tür war e8. Dein König muss gezogen haben, um sie hinauszulassen.

lesson-problems_spare = Nicht jedes Diagramm hat ein Geheimnis. Hier fehlen einige Figuren, und einige Bauern haben gezogen.
    .hint = Konnten die schwarze Dame und die Läufer heraus, während der König zu Hause blieb?
    .then = Ohne Gegenbeweis ist die Rochade erlaubt.

lesson-problems_odd-and-even = Nichts wurde geschlagen, und Schwarz ist am Zug. Also hat Weiß einen Zug mehr gemacht als Schwarz.
    .ask = Dürfen wir annehmen, dass Weiß noch kurz rochieren kann?
    .hint = Hat jede Seite eine gerade oder eine ungerade Anzahl von Zügen gemacht?
    .then = Nur der König hatte Platz, um einen Zug zu vertrödeln: Er lief im Dreieck.

lesson-problems_loyd-long = Auch hier ist die Vorlage ein Problem von Loyd aus dem Jahr 1859. Schwarz hat gerade den König oder einen Turm gezogen und kann also höchstens auf einer Seite rochieren. Nimm zuerst an, Schwarz darf noch lang rochieren.
    .ask = Finde den Schlüsselzug zum Matt in zwei Zügen.
    .hint = Schick deine Dame ihre Linie hinauf, damit sie c8 bewacht.

lesson-problems_loyd-short = Nimm jetzt an, Schwarz darf nur noch kurz rochieren.
    .ask = Finde auch diesmal den Schlüsselzug.
    .hint = Nutze die lange Diagonale, um f8 zu bewachen.
    .then = Zur ganzen Lösung gehören beide Teile, einer für jede mögliche Vergangenheit. Das nennt man partielle Retroanalyse.

lesson-problems_langstaff-moved = Auch dieses Problem von Langstaff, 1922, hat zwei Vergangenheiten. In der ersten hat Schwarz gerade den König oder den Turm gezogen.
    .ask = Setz in zwei Zügen matt.
    .hint = Bring zuerst deinen König näher heran, damit er f7 bewacht.

lesson-problems_langstaff-pawn = In der anderen Vergangenheit ist der schwarze Bauer gerade von g7 nach g5 gezogen. Schwarz darf noch rochieren, aber auch du bekommst einen Sonderzug.
    .ask = Setz in zwei Zügen matt.
    .hint = Schlag en passant. Später setzt ein Bauer matt.

lesson-problems_hultberg = Hultberg, 1944. Ist der Turm auf f3 durch Umwandlung entstanden, darf Schwarz nicht rochieren. Sonst darf Weiß es nicht. Kann wie hier nur einer das Recht haben, gilt: Wer zuerst rochiert, bekommt es.
    .ask = Sichere dir dein Recht und setz dann matt.
    .hint = Beweise, dass das Recht dir gehört, indem du es nutzt.
    .then = Thf1 sieht genauso gut aus, aber dann würde Schwarz zuerst rochieren. Diese Idee heißt Retrostrategie.

lesson-problems_lapierre = Auch in diesem Problem von Lapierre kann nur noch einer der beiden Spieler ein Recht haben. Alles hängt davon ab, woher der Turm auf d4 kommt.
    .ask = Sichere dir dein Recht und setz dann matt.
    .hint = Bring einen zweiten Turm auf die d-Linie und sichere dir dabei das Recht.
    .then = Wenn du rochieren darfst, ist dein Turm von h1 nie herausgekommen. Also ist der Turm auf d4 durch Umwandlung entstanden, und das hat den schwarzen König oder Turm aufgescheucht.

lesson-problems_vertical = Zum Schluss ein Scherz. Staugaard veröffentlichte die Idee 1907, und Tim Krabbé baute in den 1970er-Jahren diese Fassung, nach einer Idee von Max Pam.
    .ask = Zieh deinen e-Bauern zweimal vor und verwandle ihn in einen Turm.
    .then = Dein König hat noch nie gezogen, und dein neuer Turm auch nicht. Hmm!

lesson-problems_punchline = Der Scherz ist eine senkrechte Rochade: König nach e3, der neue Turm nach e2, und matt!
    .ask = Darfst du das in einer echten Partie?
    .option-1 = Nein, rochiert wird auf der Grundreihe
    .option-2 = Ja, wenn der Turm neu ist
    .option-3 = Ja, wenn es mattsetzt
    .hint = Wo müssen König und Turm für die Rochade stehen?
    .then = König und Turm müssen beide auf ihren Startfeldern stehen. Die senkrechte Rochade ist nur ein Scherz aus dem Problemschach.
