lesson-strategy = Quand et où roquer

lesson-strategy_why = Il n’y a plus de pions sur la colonne e. Ton roi est au beau milieu de la route !
    .then = D’une pierre deux coups : ton roi a quitté le centre, et ta tour s’en est rapprochée.

lesson-strategy_rook-work = Après le petit roque, ton roi protège les trois pions devant lui. Il faut souvent un coup de plus à la tour pour trouver du travail.
    .ask = Mets une tour sur la colonne sans pions.
    .hint = C’est la colonne que ton roi a quittée.
    .then = Le petit roque est en général un peu plus sûr que le grand : le roi est plus près du bord.

lesson-strategy_long = Le grand roque est plus long à préparer, car la dame doit sortir aussi. Mais il a un avantage.
    .ask = Roque pour que ta tour arrive sur une colonne sans pions.
    .hint = Où la tour arrive-t-elle, de chaque côté ?
    .then = Ta tour est tout de suite au travail.

lesson-strategy_tidy = Depuis c1, ton roi ne protège pas le pion a2.
    .ask = Déplace ton roi pour qu’il le protège.
    .hint = Un pas vers le coin.
    .then = On joue souvent ce petit coup prudent après le grand roque. Dans beaucoup de parties, les deux joueurs font le petit roque. Il est rare qu’ils fassent tous les deux le grand.

lesson-strategy_choose = Tu as les Noirs, et les deux roques sont légaux. Une bonne maison a besoin d’un bon toit.
    .ask = Roque du côté où tes pions offrent le meilleur abri.
    .hint = D’un côté, il y a un trou à la place d’un pion.

lesson-strategy_opposite = Tu es Bobby Fischer, face à Larsen en 1958. Cette ouverture s’appelle la sicilienne du Dragon.
    .ask = Roque du côté opposé au roi noir.
    .hint = Le roi noir est à l’aile roi.
    .then = On parle de roques opposés. Chaque joueur peut maintenant lancer ses pions sur le roi adverse sans découvrir le sien.

lesson-strategy_storm = Maintenant, tu es Larsen, et la course est lancée.
    .ask = Fonce avec ton pion b : d’abord en b5, puis en b4.
    .then = Fischer a foncé de l’autre côté avec ses pions h et g, et il a gagné la course.

lesson-strategy_lost = Les Blancs ont sacrifié un fou en f7 il y a quelques coups.
    .hint = Quelle pièce a pris ce fou ?
    .then = Tout n’est pas perdu. Le roi peut rejoindre le même abri à pied.

lesson-strategy_by-hand = Abriter son roi en plusieurs coups ordinaires, cela s’appelle roquer à la main, ou faire un roque artificiel.
    .ask = Amène ta tour en f8, puis ton roi en g8.
    .hint = La tour d’abord, sinon le roi va l’enfermer.
    .then = C’était plus lent, mais on dirait vraiment que tu as roqué.

lesson-strategy_by-hand-white = Ton roi a dû prendre en f1, et maintenant il enferme ta tour.
    .ask = Pousse ton pion g d’une case, puis glisse ton roi derrière lui.
    .hint = Le pion libère la case g2.
    .then = Ton roi a une maison, et ta tour pourra sortir dès que le cavalier aura bougé.
