lesson-into-check = Nicht ins Schach

lesson-into-check_land = Du hast deinen f-Bauern vorgezogen, und dein Weg ist frei.
    .then = Nach keinem Zug darf dein König im Schach stehen, auch nicht nach der Rochade. Merk dir alle drei: nie aus dem Schach, durchs Schach oder ins Schach.

lesson-into-check_mend = Der Läufer auf c5 starrt immer noch auf g1.
    .hint = Kannst du etwas nach d4 stellen?
    .then = Die Diagonale ist zu, und g1 ist sicher.

lesson-into-check_black-three = Du hast Schwarz. Prüfe vor der Rochade immer den ganzen Weg des Königs.
    .hint = Start, Mitte und Ziel.
    .then = Ist hier eines dieser Felder angegriffen?

lesson-into-check_g8 = Finde jetzt ein Zuhause für deinen König.
    .hint = Auf der g-Linie steht kein Bauer.
    .then = Der weiße Turm bewacht g8, deshalb hast du zur anderen Seite rochiert.

lesson-into-check_black-long = Hier ist eine neue Stellung. Auch die lange Rochade hat ihre gefährlichen Stellen.
    .hint = Zähl nur die Felder, die der König benutzt.

lesson-into-check_c8 = Du weißt, welche Felder du prüfen musst. Dein König und deine Türme haben noch nicht gezogen.
    .hint = Schau die c-Linie und die g-Linie entlang.

lesson-into-check_c1 = Du hast wieder Weiß, mit beiden Rechten.
    .hint = Folge der Diagonale, die auf c1 endet.
    .then = Die kurze Rochade geht noch.

lesson-into-check_everything = Die kurze Rochade geht nie mehr, und am Damenflügel sieht es schlimm aus. Wie viel kann auf einmal gegen eine Rochade sprechen?
    .then = Vier Gründe! Jeder einzelne würde schon reichen.

lesson-into-check_stop = Du hast Schwarz, und Weiß ist bereit zur Rochade.
    .hint = Der weiße f-Bauer hat eine Lücke hinterlassen. Ziele durch diese Lücke auf g1.
