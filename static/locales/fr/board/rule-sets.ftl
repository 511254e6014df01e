rules-knight-leap = Saut de cavalier
    .place = Échecs sanskrits et péninsule malaise
    .date = Sans date
    .gist = Un coup de cavalier par partie, même pour sortir d’un échec.
    .rule = Une fois par partie, le roi peut se déplacer comme un cavalier. Il peut le faire depuis n’importe quelle case, même pour sortir d’un échec.
    .reading = Nos choix : le saut ne prend pas, seule sa case d’arrivée doit être sûre, les pièces sont les anciennes et les pions n’avancent que d’une case.
    .sources = Davidson, A Short History of Chess, de seconde main.

rules-north-african = Deux temps d’Afrique du Nord
    .place = Afrique du Nord
    .date = Sans date
    .gist = Deux coups : le roi avance, puis occupe le coin de la tour.
    .rule = Le roi avance d’abord sur la deuxième rangée. Plus tard, il va dans le coin d’une tour, et cette tour va sur la case de départ du roi.
    .reading = Nos choix : les cases du premier pas, le moment, les règles sur l’échec, les anciennes pièces et le pas simple du pion.
    .sources = Davidson, A Short History of Chess, de seconde main.

rules-medieval = Saut médiéval
    .place = Angleterre, Espagne et France
    .date = Vers 1150–1450
    .gist = Le roi saute seul, sur une case parmi six.
    .rule = À son premier coup, le roi peut sauter sur une case parmi six. Il ne peut ni prendre, ni sauter s’il est en échec, ni franchir une case attaquée.
    .reading = Nous laissons passer le roi si un trajet est libre d’attaques et de pièces adverses. Pour certains joueurs, tout échec faisait perdre le saut. Les dates sont celles de la marche des pièces ; le saut initial du ferz est omis.
    .sources = Wikipédia en anglais, Castling ; Murray (1913), résumé par Ludii.

rules-two-square-leap = Saut de deux cases
    .place = Europe
    .date = Connu dès le XIIIe siècle
    .gist = Le roi saute seul, sur l’une des neuf cases situées à deux pas.
    .rule = À son premier coup, le roi peut sauter sur toute case située à deux pas. Il ne peut ni prendre, ni sauter s’il est en échec, ni franchir une case attaquée.
    .reading = Nous laissons passer le roi si un trajet est libre d’attaques et de pièces adverses. Pour certains joueurs, tout échec faisait perdre le saut. Le saut initial du ferz est omis.
    .sources = Davidson, A Short History of Chess, de seconde main ; Wikipédia en allemand, Königssprung.

rules-lombardy = Saut lombard
    .place = Lombardie
    .date = Vers 1250–1322
    .gist = Les six sauts médiévaux, et trois plus longs.
    .rule = À son premier coup, le roi peut faire l’un des six sauts médiévaux, ou aller jusqu’en b1, h1 ou a2 (pour les Noirs, b8, h8 ou a7). Il ne peut ni prendre, ni sauter s’il est en échec, ni franchir une case attaquée.
    .reading = Les sources divergent, et le saut en a2 est douteux. Nous laissons passer le roi si un trajet est libre d’attaques et de pièces adverses. Le saut initial du ferz est omis.
    .sources = Wikipédia en anglais, Castling ; Murray (1913), résumé par Ludii.

rules-lucena = Deux temps de Lucena
    .place = Le livre de Lucena et le manuscrit de Göttingen
    .date = Vers 1497–1505
    .gist = Les pièces d’aujourd’hui. La tour joue d’abord, et le roi saute par-dessus plus tard.
    .rule = La tour joue un coup ordinaire et, plus tard, le roi saute par-dessus. La dame et le fou se déplacent déjà comme aujourd’hui.
    .reading = Nous autorisons les neuf sauts de deux cases. Jouer la tour d’abord est pour nous un usage, et non une condition.
    .sources = Wikipédia en anglais, Göttingen manuscript ; Wikipédia en allemand, Königssprung.

rules-king-and-pawn = Roi et pion
    .place = Allemagne et Italie
    .date = Attesté en 1536
    .gist = Un saut médiéval, avec un pas de pion dans le même coup.
    .rule = À son premier coup, le roi peut faire l’un des six sauts médiévaux. Dans le même coup, un pion qui n’a pas bougé peut avancer d’une case.
    .reading = Nous jouons le pion d’abord : il peut ainsi faire de la place au roi ou le couvrir. Les six cases sont de notre choix. Le saut initial du ferz est omis.
    .sources = Wikipédia en anglais, Castling ; Murray (1913), résumé par Ludii ; les règles de Modène.

rules-free = Roque libre italien
    .place = Italie
    .date = Vers 1560–1880
    .gist = Le roi et la tour choisissent leurs cases, mais ne doivent rien attaquer en arrivant.
    .rule = Le roi et la tour se croisent et s’arrêtent où ils veulent, de la case de départ de l’un à celle de l’autre, de 16 façons. Aucun des deux ne doit attaquer une pièce adverse depuis sa nouvelle case.
    .reading = Nous interdisons même l’attaque d’une pièce défendue. Il n’y a pas de prise en passant. Les limites italiennes à la promotion sont omises.
    .sources = Le leggi del giuoco degli scacchi (les règles de Modène) ; Nizzola, Italian Chess 1560–1880.

rules-standard = Roque actuel
    .place = Partout
    .date = Depuis 1620 (France) et 1640 (Angleterre)
    .gist = Le roi et la tour bougent ensemble, chacun vers une case fixe.
    .rule = Le roi se déplace de deux cases vers une tour, et la tour se pose sur la case qu’il a franchie. Aucun des deux ne doit avoir bougé, rien ne doit les séparer, et les cases de départ, de passage et d’arrivée du roi ne doivent pas être attaquées.
    .sources = Règles du jeu d’échecs de la FIDE (2023), article 3.8.2. Les dates : Sunnucks (1970), d’après Wikipédia.

rules-chess960 = Chess960
    .place = Partout
    .date = Une variante moderne
    .gist = Les mêmes cases d’arrivée, quelles que soient les colonnes de départ.
    .rule = La première rangée est mélangée, mais le roque finit comme d’habitude : roi sur la colonne g et tour sur f, ou roi sur c et tour sur d. Toute case où l’un des deux passe ou arrive doit être libre, et celles du roi doivent être sûres.
    .sources = Règles du jeu d’échecs de la FIDE (2023), Directives II.

rules-capablanca = Échecs Capablanca
    .place = Sur un échiquier de dix colonnes
    .date = Une variante moderne
    .gist = Le roi se déplace de trois cases.
    .rule = Le roi se déplace de trois cases vers une tour, et la tour se pose sur la dernière case qu’il a franchie. Chaque camp a aussi un archevêque et un chancelier.
    .reading = Nous appliquons les conditions actuelles à ce trajet plus long.
    .sources = ChessV.

rules-apothecary-classic = Apothecary Classic
    .place = Une proposition de roque pour les échecs Apothecary d’Aurelian Florea
    .date = Une variante moderne
    .gist = Six roques, parmi les archevêques, chanceliers, éléphants et mamelouks.
    .rule = Le roi recule en diagonale vers une tour, puis longe le bord sur une ou deux cases. La tour se pose à côté de lui, ou une case plus loin après le trajet court.
    .reading = La version suivante du jeu ne reprend pas cette proposition. Nous interdisons de roquer en échec. Sont omis : les cases hors de l’échiquier, le joker et la promotion anticipée. Les pièces qui débutent hors de l’échiquier peuvent être placées par FEN.
    .sources = Les commentaires de l’inventeur sur chessvariants.com ; ChessV.

rules-apothecary-modern = Apothecary Modern
    .place = Une proposition de roque pour les échecs Apothecary d’Aurelian Florea
    .date = Une variante moderne
    .gist = Six roques, parmi les dragons, griffons, champions et sorciers.
    .rule = Le roi recule en diagonale vers une tour, puis longe le bord sur une ou deux cases. La tour se pose à côté de lui, ou une case plus loin après le trajet court.
    .reading = La version suivante du jeu ne reprend pas cette proposition. Nous interdisons de roquer en échec. Sont omis : les cases hors de l’échiquier, le joker et la promotion anticipée. Les pièces qui débutent hors de l’échiquier peuvent être placées par FEN.
    .sources = Les commentaires de l’inventeur sur chessvariants.com ; ChessV.
