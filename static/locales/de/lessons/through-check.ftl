lesson-through-check = Nicht durchs Schach

lesson-through-check_cross = Du stehst nicht im Schach, und g1 ist sicher. Was soll da schiefgehen?
    .then = Der König darf nicht über ein angegriffenes Feld huschen. Auf diesem Feld würde auch dein Turm landen. Er gerät bei der Rochade also nie in einen Angriff.

lesson-through-check_three = Stell dir den Weg des Königs wie Trittsteine in einem Bach vor.
    .hint = Wo startet der König, worüber zieht er, und wo bleibt er stehen?

lesson-through-check_mend = Der Läufer auf a6 muss dir nicht die Partie verderben.
    .hint = Stell etwas auf die Diagonale zwischen a6 und f1.
    .then = Du musstest nur warten. Sobald etwas dazwischensteht oder der Angreifer weg ist, kannst du rochieren.

lesson-through-check_spot = Du hast Schwarz. Angreifer können weit weg stehen.
    .hint = Folge den Diagonalen, die nach f8 führen.

lesson-through-check_d8 = Dein König und deine Türme haben noch nicht gezogen. Prüfe den Weg des Königs auf jeder Seite.
    .hint = Der weiße Turm auf d1 schaut seine ganze Linie entlang.
    .then = Der Turm auf d1 bewacht d8, deshalb ging nur die kurze Rochade.

lesson-through-check_d1 = Jetzt muss Weiß nach links und rechts schauen.
    .hint = Der König würde auf der einen Seite über d1 ziehen, auf der anderen über f1.

lesson-through-check_last-rook = Weiß hat den Turm am Königsflügel gezogen. Der auf a1 hat noch nie gezogen.
    .hint = Über welches Feld würde der König ziehen?
    .then = Das Recht allein reicht nicht. Auch der Weg muss sicher sein.

lesson-through-check_stop = Erinnerst du dich an den Trick des Läufers? Jetzt kannst du ihn selbst anwenden.
    .hint = Ziele mit einem Läufer auf f8.
    .then = Der schwarze König muss in der Mitte warten.
