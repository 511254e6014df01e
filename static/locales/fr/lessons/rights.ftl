lesson-rights = Le droit de roquer

lesson-rights_king-walk = Tu commences chaque partie avec le droit de roquer. Regarde comme il est facile de le perdre.
    .ask = Joue ton roi en e2, puis ramène-le en e1.
    .then = Tout a l’air comme avant. Mais est-ce bien vrai ?

lesson-rights_king-back = Ton roi est revenu à sa place, et le chemin est libre.
    .then = L’échiquier ne montre pas tout. Ce qui s’est passé avant compte aussi.

lesson-rights_king-away = Ce roi a fait un pas en d1. Aucune tour n’a bougé.
    .hint = Quelle pièce sert aux deux roques ?
    .then = Le roi ne roque que depuis sa case de départ. Un seul pas, et il ne peut plus jamais roquer.

lesson-rights_rook-back = Maintenant, tu as les Noirs. Ta tour est allée de a8 en b8, puis elle est revenue.
    .then = Pour une tour, revenir à sa place ne sert à rien.

lesson-rights_other-rook = N’abandonne pas. Tu as deux tours !
    .hint = Quelle tour n’a jamais bougé ?
    .then = Une tour qui bouge ne fait perdre le roque que de son côté.

lesson-rights_captured = Tu peux gâcher le roque de ton adversaire. Regarde la grande diagonale de ton fou.
    .ask = Prends une tour.
    .hint = Suis les cases noires depuis g7.
    .then = Les Blancs ne pourront plus jamais roquer côté dame. La tour de ce côté n’est plus là.

lesson-rights_replaced = Les Noirs ont pris ta tour en h1. Ton autre tour est venue prendre le fou : il y a donc de nouveau une tour dans le coin.
    .then = Seule la tour qui a commencé la partie dans ce coin peut roquer.

lesson-rights_promoted = Ton pion est devenu une nouvelle tour, et cette tour est allée en h8. Ton roi n’a jamais bougé.
    .hint = L’une de ces tours est dans son coin depuis le début.
    .then = La tour a8, là depuis le début, pouvait roquer. Un pion devenu tour ne peut jamais roquer.

lesson-rights_once = Les Blancs n’ont pas chômé, et le roi est en e1.
    .hint = Regarde le quatrième coup des Blancs.
    .then = Le roque est un coup du roi : tu n’y as donc droit qu’une fois par partie.

lesson-rights_keep = Échec ! Réfléchis avant de toucher ton roi.
    .hint = Mets quelque chose entre le fou et ton roi.
    .then = Tu n’es plus en échec, et tu pourras encore roquer plus tard.

lesson-rights_force = Voici une ruse à essayer contre ton adversaire.
    .ask = Échange les dames, pour obliger le roi noir à bouger.
    .hint = La colonne d est grande ouverte.
    .then = Le roi noir a repris : il ne pourra plus roquer dans cette partie.
