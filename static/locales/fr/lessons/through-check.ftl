lesson-through-check = Pas d’échec au passage

lesson-through-check_cross = Tu n’es pas en échec, et la case g1 est sûre. Que pourrait-il arriver ?
    .then = Le roi ne peut pas traverser une case attaquée, même en courant. C’est aussi là que ta tour arriverait : après le roque, elle n’est donc jamais attaquée.

lesson-through-check_three = Imagine que le roi traverse un ruisseau, de pierre en pierre.
    .hint = D’où part le roi, par où passe-t-il, et où s’arrête-t-il ?

lesson-through-check_mend = Ne laisse pas le fou a6 gâcher ta partie.
    .hint = Mets quelque chose sur la diagonale entre a6 et f1.
    .then = Il suffisait d’attendre. Dès que l’attaque est bloquée ou disparaît, tu peux roquer.

lesson-through-check_spot = Tu as les Noirs. Les attaquants peuvent être très loin.
    .hint = Suis les diagonales qui mènent à f8.

lesson-through-check_d8 = Ton roi et tes tours n’ont pas bougé. Vérifie le trajet du roi de chaque côté.
    .hint = La tour blanche en d1 voit jusqu’au bout de sa colonne.
    .then = La tour d1 surveille d8 : seul le petit roque était possible.

lesson-through-check_d1 = Aux Blancs, maintenant, de regarder des deux côtés.
    .hint = Le roi passerait par d1 d’un côté, et par f1 de l’autre.

lesson-through-check_last-rook = Les Blancs ont joué leur tour côté roi. Celle de a1 n’a jamais bougé.
    .hint = Par quelle case le roi passerait-il ?
    .then = Avoir le droit ne suffit pas. Il faut aussi que le trajet soit sûr.

lesson-through-check_stop = Tu te souviens de la ruse du fou ? À toi de l’essayer.
    .hint = Vise f8 avec un fou.
    .then = Le roi noir doit attendre au centre.
