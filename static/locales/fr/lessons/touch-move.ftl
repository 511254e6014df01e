lesson-touch-move = Pièce touchée, pièce jouée

lesson-touch-move_king-first = En tournoi, si tu touches une pièce exprès, tu dois la jouer si c’est possible. L’arbitre y veille, et ici la tour ne sautera pas toute seule.
    .ask = Pose ton roi en g1, puis ta tour en f1.
    .then = Le roi d’abord, la tour ensuite, d’une seule main. Ainsi, tu ne risques jamais rien.

lesson-touch-move_rook-first = Maintenant, fais-le à l’envers. Ici, ce sont les règles de la FIDE, la Fédération internationale des échecs.
    .ask = Touche ta tour h1, puis ton roi.

lesson-touch-move_pay = Tu as touché la tour, puis le roi. Tu ne peux pas revenir en arrière.
    .hint = La première pièce que tu as touchée doit jouer, toute seule.
    .then = Cette tour ne pourra plus jamais roquer.

lesson-touch-move_finish = Tu as les Noirs, et tu as lâché ton roi en g8. Il est trop tard pour changer d’avis.
    .hint = La tour doit encore passer de l’autre côté.

lesson-touch-move_illegal = Les Blancs veulent roquer, mais ils n’ont pas vu le fou c5.
    .hint = Le roque est illégal ici. Est-ce un coup du roi ou un coup de la tour ?
    .then = Regarde d’abord, touche ensuite !

lesson-touch-move_illegal-black = Tu as les Noirs, et tu as touché ton roi, puis ta tour. Tu vois trop tard le fou a3.
    .hint = Tu ne peux pas roquer, mais tu as bien touché le roi en premier.
    .then = Un geste trop rapide t’a coûté le roque pour toute la partie.

lesson-touch-move_stuck = Cette fois, les Blancs ont oublié le fou f1.
    .hint = Le roi a-t-il au moins un coup ?

lesson-touch-move_adjust = Ta tour est de travers. Quand c’est à toi de jouer, tu peux la recentrer, à condition de prévenir.
    .ask = Appuie sur « J’adoube », puis touche la tour h8.
    .then = Tu peux aussi le dire en anglais : « I adjust ».

lesson-touch-move_two-hands = Roquer à deux mains paraît plus rapide. Vois ce qu’en pense un arbitre de la FIDE.
    .ask = Appuie sur « Deux mains », pose le roi en g1 et la tour en f1, puis appuie sur « Pendule ».

lesson-touch-move_us = Les États-Unis ont leur propre règlement. On te dira peut-être qu’il permet de toucher la tour en premier. Tu as touché ta tour, puis ton roi.
    .hint = Ce règlement a changé en 2015.
    .then = Depuis 2015, la règle américaine principale dit la même chose que la FIDE sur ce point.

lesson-touch-move_us-variation = Certains tournois américains gardent l’ancienne règle, moins sévère. Tu joues dans l’un d’eux, et tu as touché ta tour.
    .ask = Roque quand même : le roi en g8, puis la tour en f8.
    .then = Commence par le roi, et tu n’auras jamais à demander quelle règle s’applique.

lesson-touch-move_let-go = Voici une dernière maladresse. Tes doigts lâchent le roi à mi-chemin.
    .ask = Pose ton roi en f1.
    .then = C’était un coup légal, donc il compte. Ne lâche pas avant g1 !

lesson-touch-move_late = Ton roque a mis ton roi en échec, et on ne l’a vu que trois coups plus tard. En cadence classique, l’arbitre remet quand même tout en place.
    .hint = Tu as touché ton roi en premier.
    .then = Ton adversaire reçoit aussi deux minutes de plus.

lesson-touch-move_late-blitz = Les Noirs viennent de roquer en passant par une case attaquée, et ont appuyé sur la pendule.
    .hint = Quand aucun arbitre ne surveille, c’est aux joueurs de faire attention.
    .then = En blitz, il faut donc réclamer avant de jouer.

lesson-touch-move_lapse = Les Blancs viennent de roquer, mais ils ont touché la tour en premier. Tu peux appeler l’arbitre, tant que tu n’as touché aucune pièce.
    .ask = Touche ton cavalier g8.
    .then = Maintenant, il est trop tard pour réclamer, et le roque des Blancs est maintenu.
