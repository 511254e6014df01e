lesson-clear-path = Libère le chemin

lesson-clear-path_crowded = Pourquoi ne pas roquer dès le premier coup ?
    .then = Toutes les cases entre le roi et la tour doivent être vides.

lesson-clear-path_blockers = Deux pièces encombrent ton aile roi. Regarde maintenant de l’autre côté.
    .hint = Regarde chaque case entre le roi et la tour a1.
    .then = Trois ici et deux là. Voilà pourquoi le petit roque est souvent plus rapide.

lesson-clear-path_clear = Ton cavalier est sorti. Une seule pièce barre encore le chemin.
    .ask = Joue ton fou, puis roque.
    .hint = Le pion g3 a ouvert une porte au fou.
    .then = Une pièce sur le chemin te fait seulement attendre. Tu pourras roquer plus tard.

lesson-clear-path_black-empty = Tu as les Noirs, et tu prépares la suite.
    .hint = Il faut aussi de la place pour la tour, pas seulement pour le roi.

lesson-clear-path_b8 = Ton fou et ta dame sont sortis.
    .hint = Suis le trajet de la tour, en plus de celui du roi.
    .then = Le roi ne va jamais en b8, mais la tour doit y passer.

lesson-clear-path_b1 = Maintenant, les Blancs ont le même souci.
    .hint = Qui est encore à sa place entre ton roi et la tour a1 ?
    .then = Une fois b1 vide, la tour peut passer.

lesson-clear-path_enemy = Un cavalier blanc s’est posé en g8. Ton roi pourrait-il roquer et le croquer ?
    .then = Le roque ne prend jamais rien, et ne saute jamais par-dessus un adversaire.

lesson-clear-path_ready = Regarde le long de ta première rangée, à gauche et à droite.
    .hint = Toutes les pièces ont-elles quitté les cases entre le roi et la tour ?
