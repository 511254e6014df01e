lesson-clear-path = Mach den Weg frei

lesson-clear-path_crowded = Warum nicht gleich im ersten Zug rochieren?
    .then = Jedes Feld zwischen König und Turm muss frei sein.

lesson-clear-path_blockers = Am Königsflügel stehen zwei Figuren im Weg. Schau dir jetzt die andere Seite an.
    .hint = Sieh dir jedes Feld zwischen dem König und dem Turm auf a1 an.
    .then = Hier drei, dort zwei. Deshalb geht die kurze Rochade oft schneller.

lesson-clear-path_clear = Dein Springer ist draußen. Nur eine Figur steht noch im Weg.
    .ask = Zieh deinen Läufer und rochiere dann.
    .hint = Der Bauer auf g3 hat dem Läufer eine Tür geöffnet.
    .then = Steht eine Figur im Weg, musst du nur warten. Du kannst später rochieren.

lesson-clear-path_black-empty = Du hast Schwarz und planst voraus.
    .hint = Nicht nur der König braucht Platz, sondern auch der Turm.

lesson-clear-path_b8 = Dein Läufer und deine Dame sind schon draußen.
    .hint = Verfolge den Weg des Königs und auch den des Turms.
    .then = Der König kommt nie nach b8, aber der Turm muss darüber ziehen.

lesson-clear-path_b1 = Jetzt hat Weiß dasselbe Problem.
    .hint = Wer steht zwischen deinem König und dem Turm auf a1 noch zu Hause?
    .then = Ist b1 frei, kommt der Turm durch.

lesson-clear-path_enemy = Ein weißer Springer ist auf g8 gelandet. Könnte dein König rochieren und ihn dabei schnappen?
    .then = Bei der Rochade wird nie geschlagen und nie ein Gegner übersprungen.

lesson-clear-path_ready = Schau auf deiner Grundreihe nach links und nach rechts.
    .hint = Haben alle Figuren die Felder zwischen König und Turm verlassen?
