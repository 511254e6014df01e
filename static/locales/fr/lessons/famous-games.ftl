lesson-famous-games = Roques célèbres

lesson-famous-games_lasker-right = Londres, 1912. Edward Lasker a sacrifié sa dame pour pourchasser le roi de George Thomas à travers l’échiquier.
    .hint = Le roi blanc ou la tour a1 ont-ils déjà bougé ?
    .then = Retiens-le bien.

lesson-famous-games_lasker-hunt = Tu es Lasker. Continue la chasse au roi !
    .ask = Fais échec avec ton fou en e2, puis avec ta tour en h2.
    .then = Le roi noir a marché jusqu’à ta première rangée.

lesson-famous-games_lasker-mate = Lasker a fini la partie par Rd2, échec et mat. Il y avait une seule autre façon de mater.
    .ask = Trouve le mat que Lasker n’a pas joué.
    .hint = Bouge ton roi et ta tour à la fois.
    .then = Le roque peut faire échec, et même échec et mat.

lesson-famous-games_morphy = La Nouvelle-Orléans, 1850. Paul Morphy a commencé sans sa tour côté dame, pour laisser une chance à son adversaire. Regarde où est le roi noir !
    .hint = Ta tour h1 pourrait attaquer le long de la première rangée, mais ton roi la gêne.
    .then = Quelle fin ! Cette partie a aussi été publiée avec la date de 1858.

lesson-famous-games_day-chase = Lugano, 1968. Tu es Lawrence Day, et le roi de Lodewijk Prins est en fuite.
    .ask = Fais échec avec ta dame en e4.
    .then = Day a écrit que Prins a abandonné ici. Mais des recueils de parties montrent une suite possible.

lesson-famous-games_day-mate = Dans cette suite, le roi blanc est chassé jusque dans ton coin. Re7 ferait mat, mais il y a plus beau.
    .ask = Fais échec et mat en roquant.
    .hint = Il te reste une tour.
    .then = Une jolie fin, même si elle n’a sans doute jamais été jouée sur l’échiquier.

lesson-famous-games_first-castle = Dublin, 1973. Tu es Wolfgang Heidenfeld, face à Nick Kerins. Retiens bien ce coup !

lesson-famous-games_second-castle = Bien plus tard dans la même partie, ton roi est revenu en e1. La tour a1 a l’air prête.
    .then = Heidenfeld a vraiment roqué une deuxième fois, et la partie a continué ! C’était illégal, et il a quand même perdu.

lesson-famous-games_late = Voici Bobotsov contre Ivkov, en 1966. On en est déjà au 46e coup !
    .hint = Une règle dit-elle jusqu’à quand on peut roquer ?
    .then = Bobotsov a roqué ici. Il n’est jamais trop tard, tant qu’on a gardé son droit.
