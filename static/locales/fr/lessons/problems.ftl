lesson-problems = Détectives des échecs

lesson-problems_convention = Un problème d’échecs n’a pas de liste de coups. On s’est donc mis d’accord : le roque est permis, sauf si l’on peut prouver que le droit est perdu.
    .ask = Peut-on admettre que les Blancs ont encore le droit de roquer côté roi ?
    .hint = Quelque chose prouve-t-il ici qu’un roi ou une tour a bougé ?
    .then = Retrouver le passé à partir d’une position s’appelle l’analyse rétrograde.

lesson-problems_loyd-clue = Voici un problème d’après Sam Loyd, 1859. C’est aux Blancs de jouer : les Noirs viennent donc de jouer.
    .ask = Qu’ont joué les Noirs ?
    .option-1 = Le roi ou la tour
    .option-2 = Le pion a7
    .option-3 = Le pion c7
    .hint = Où les pions noirs commencent-ils la partie ?
    .then = Les deux pions sont sur leur case de départ : ils n’ont donc jamais bougé.

lesson-problems_loyd-proof = Regarde maintenant du côté des Noirs. Le roi et la tour sont sur leurs cases de départ, mais tu as un indice.
    .ask = Peut-on admettre que les Noirs ont encore le droit de roquer côté dame ?
    .hint = Quel a été le dernier coup des Noirs ?
    .then = Tu as prouvé quelque chose sur une partie que tu n’as jamais vue !

lesson-problems_loyd-mate = Sers-toi maintenant de ta preuve. Les Noirs ne peuvent pas se sauver en roquant.
    .ask = Fais mat en deux coups.
    .hint = Amène ta dame dans un coin, pour qu’elle puisse atteindre le coin opposé.
    .then = Le premier coup d’une solution s’appelle la clé.

lesson-problems_haas = En 1976, Haas demandait d’ajouter le roi blanc. S’il est en b5, le dernier coup des Noirs ne peut être qu’un coup de roi ou de tour.
    .ask = Trouve la clé du mat en deux coups.
    .hint = Prends quelque chose avec ta tour.
    .then = Ensuite, ton fou peut bouger et faire mat à la découverte. Les Noirs ne peuvent pas se sauver en roquant.

lesson-problems_count = Nous ignorons qui a composé celui-ci. Les pions noirs ont pris les 14 pièces manquantes, et aucune au dernier coup. Le dernier coup des Blancs était donc un coup de roi ou de tour.
    .hint = Tu ne peux pas roquer, mais ta tour peut atteindre la même case.
    .then = On dirait que le roque fait mat aussi, mais le compte des prises prouve qu’il est illégal.

lesson-problems_oudot = Dans ce mat aidé d’Oudot, 1960, les Noirs aident les Blancs à mater. Le compte des prises montre que les Blancs viennent de jouer le roi ou la tour a1 : ils ne peuvent donc pas roquer.
    .ask = Joue ta dame en b2, puis ton roi en c2.
    .then = Tu as perdu, et le problème est résolu !

lesson-problems_box = Nous avons créé pour toi les trois énigmes suivantes. Tes deux tours sont à droite de ton roi. Comment celle de a1 est-elle arrivée là ?
    .then = Les pions enfermaient cette tour : elle a dû passer par e1. Ton roi a forcément bougé pour la laisser passer.

lesson-problems_intruder = Il y a une tour blanche en a8 ! Les Blancs ont leurs huit pions : elle ne vient donc pas d’une promotion. Comment est-elle entrée ?
    .then = Son seul chemin passait par la colonne h, puis par e8. Ton roi a dû s’écarter.

lesson-problems_promotion = Compte les tours blanches. Trois ! L’une d’elles était un pion, qui a dû se faufiler entre les tiens.
    .then = La seule porte du pion était d7, où il faisait échec. Personne ne l’a pris : ton roi a donc forcément bougé.

lesson-problems_queen = À toi de chercher les indices. La dame noire est sortie en h4, mais regarde les pions qu’elle a laissés derrière elle.
    .hint = Comment la dame est-elle sortie de d8 ?
    .then = Le fou et les pions l’enfermaient, et sa seule porte était e8. Ton roi a dû bouger pour la laisser sortir.

lesson-problems_spare = Tous les diagrammes ne cachent pas un secret. Ici, il manque des pièces, et des pions ont bougé.
    .hint = La dame et les fous noirs ont-ils pu sortir sans que le roi bouge ?
    .then = Sans preuve, le roque est permis.

lesson-problems_odd-and-even = Rien n’a été pris, et c’est aux Noirs de jouer. Les Blancs ont donc joué un coup de plus que les Noirs.
    .ask = Peut-on admettre que les Blancs ont encore le droit de roquer côté roi ?
    .hint = Chaque camp a-t-il joué un nombre pair ou impair de coups ?
    .then = Seul le roi avait assez de place pour perdre un coup, en faisant un triangle.

lesson-problems_loyd-long = Voici une version d’un autre problème de Loyd, de 1859. Les Noirs viennent de jouer le roi ou une tour : s’ils peuvent encore roquer, c’est donc d’un seul côté. Suppose que c’est le côté dame.
    .ask = Trouve la clé du mat en deux coups.
    .hint = Fais monter ta dame sur sa colonne pour surveiller c8.

lesson-problems_loyd-short = Suppose maintenant que les Noirs ne peuvent roquer que côté roi.
    .ask = Trouve la clé, cette fois.
    .hint = Sers-toi de la grande diagonale pour surveiller f8.
    .then = La solution complète a deux parties, une pour chaque passé possible. Cela s’appelle l’analyse rétrograde partielle.

lesson-problems_langstaff-moved = Ce problème de Langstaff, 1922, a lui aussi deux passés. Dans le premier, les Noirs viennent de jouer le roi ou la tour.
    .ask = Fais mat en deux coups.
    .hint = Rapproche d’abord ton roi, pour surveiller f7.

lesson-problems_langstaff-pawn = Dans l’autre passé, le pion noir vient d’aller de g7 en g5. Les Noirs peuvent encore roquer, mais toi aussi, tu as un coup spécial.
    .ask = Fais mat en deux coups.
    .hint = Prends en passant. Ensuite, un pion fait mat.

lesson-problems_hultberg = Hultberg, 1944. Si la tour f3 vient d’une promotion, les Noirs ne peuvent pas roquer. Sinon, ce sont les Blancs qui ne le peuvent pas. Quand un seul camp peut avoir ce droit, c’est le premier à roquer qui l’obtient.
    .ask = Fais valoir ton droit, puis fais échec et mat.
    .hint = Prouve que ce droit est à toi en l’utilisant.
    .then = Thf1 a l’air tout aussi bon, mais les Noirs roqueraient alors les premiers. Cette idée s’appelle la rétro-stratégie.

lesson-problems_lapierre = Dans ce problème de Lapierre aussi, un seul camp peut avoir gardé un droit. Toute la question est de savoir d’où vient la tour d4.
    .ask = Fais valoir ton droit, puis fais échec et mat.
    .hint = Amène une deuxième tour sur la colonne d, en faisant valoir ton droit du même coup.
    .then = Si tu peux roquer, ta tour h1 n’est jamais sortie. La tour d4 vient donc d’une promotion, qui a dérangé le roi ou la tour des Noirs.

lesson-problems_vertical = Pour finir, une blague. Staugaard a publié l’idée en 1907, et Tim Krabbé a composé cette version dans les années 1970, sur une idée de Max Pam.
    .ask = Pousse deux fois ton pion e, et fais-en une tour.
    .then = Ton roi n’a jamais bougé, et ta nouvelle tour non plus. Tiens, tiens !

lesson-problems_punchline = La blague, c’est de roquer vers le haut : le roi en e3 et la nouvelle tour en e2, avec échec et mat !
    .ask = As-tu le droit de faire cela dans une vraie partie ?
    .option-1 = Non, le roque se fait sur la première rangée
    .option-2 = Oui, si la tour est nouvelle
    .option-3 = Oui, si cela fait échec et mat
    .hint = Où doivent être le roi et la tour pour roquer ?
    .then = Le roi et la tour doivent être tous deux sur leur case de départ. Le roque vertical n’est qu’une blague de problémiste.
