lesson-history = Comment le roque a grandi

lesson-history_knight-leap = Dans les échecs des textes sanskrits et dans la péninsule malaise, le roi pouvait sauter comme un cavalier une fois par partie. Nos règles de saut sont des reconstitutions : nous les devinons au mieux, d’après de vieux indices.
    .ask = Aujourd’hui, ce serait échec et mat. Échappe-toi d’un saut !
    .hint = Déplace ton roi comme si c’était un cavalier.

lesson-history_north-african = En Afrique du Nord, il fallait deux coups pour cacher le roi. C’est aussi une reconstitution.
    .ask = Avance ton roi en e7. Puis pose-le sur la tour h8.
    .then = Le roi va dans le coin, et la tour sur l’ancienne case du roi.

lesson-history_two-square = Dès le XIIIe siècle, en Europe, le roi pouvait sauter de deux cases à son premier coup. Dans notre reconstitution, il peut passer par-dessus ses propres pièces.
    .ask = Saute de e8 en g6.
    .then = Pas besoin de tour. Le roi est parti tout seul.

lesson-history_medieval = Pour l’Angleterre, l’Espagne et la France, notre reconstitution a six sauts : c1, c2, d3, e3, f3 et g1. Le roi ne peut ni prendre, ni sauter pour sortir d’un échec, ni franchir une case attaquée.
    .ask = Saute sur la case où arrive le roi dans le petit roque d’aujourd’hui.
    .hint = Deux cases vers h1.
    .then = Oups ! La tour est restée là, enfermée dans son coin.

lesson-history_lombardy = En Lombardie, en Italie, le roi pouvait sauter encore plus loin. Les vieux indices se contredisent : c’est donc encore une reconstitution.
    .ask = Saute de trois cases, de e8 en b8.
    .then = Nous permettons aussi h8 et a7, même si a7 est douteux.

lesson-history_which = Les règles changeaient d’un endroit à l’autre : un voyageur devait se renseigner.
    .hint = La case g3 fait-elle partie des six sauts médiévaux ?

lesson-history_king-and-pawn = En Allemagne et en Italie, certains joueurs avançaient un pion en même temps que le roi sautait. Voici notre reconstitution.
    .ask = Saute en g1, puis avance le pion en h3.
    .then = Ton roi a une nouvelle maison, avec une fenêtre.

lesson-history_why = L’ancienne dame ne bougeait que d’une case en diagonale, et l’ancien fou sautait de deux. À la fin du XVe siècle, ils avaient leurs pouvoirs d’aujourd’hui. Regarde ce que cela a changé !
    .hint = Ta dame et ton fou visent tous les deux f7.
    .then = Le centre était devenu dangereux, et le roque est né pour en sortir. Les échecs d’Asie n’ont pas de roque.

lesson-history_lucena = Le livre de Lucena, de 1497, et le manuscrit de Göttingen montrent un plan malin en deux coups. Nos règles en sont une reconstitution.
    .ask = Joue ta tour en f1. Puis saute par-dessus avec ton roi, en g1.
    .then = Cela te rappelle quelque chose ? Réunis les deux coups, et tu obtiens le roque.

lesson-history_free = L’Italie a connu le roque libre jusqu’à la fin du XIXe siècle. Le roi et la tour se croisaient et choisissaient leurs cases. Tu es Dubois, à Rome, en 1844.
    .ask = Roque avec ton roi en b1 et ta tour en e1.
    .then = Il y avait 16 façons de roquer. Nous le savons grâce aux règlements écrits de l’époque.

lesson-history_free-attack = Le roque libre cachait un piège.
    .ask = Essaie de roquer avec ton roi en g8 et ta tour en e8.
    .then = En Italie, le roque ne pouvait donc jamais faire échec.

lesson-history_dates = Finalement, une seule façon de roquer est restée : celle que tu connais.
    .ask = La France l’a adoptée en 1620. Et l’Angleterre, à ton avis ?
    .option-1 = 1640
    .option-2 = 1240
    .option-3 = 1940
    .hint = L’Angleterre a suivi un peu plus tard.
    .then = La règle actuelle a donc environ quatre cents ans.
