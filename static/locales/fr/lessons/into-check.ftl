lesson-into-check = Pas d’échec à l’arrivée

lesson-into-check_land = Tu as poussé ton pion f, et le chemin est libre.
    .then = Aucun coup ne doit laisser ton roi en échec, pas même le roque. Retiens les trois règles : pas d’échec au départ, au passage ni à l’arrivée.

lesson-into-check_mend = Le fou c5 a toujours l’œil sur g1.
    .hint = Peux-tu mettre quelque chose en d4 ?
    .then = La diagonale est fermée : la case g1 est sûre.

lesson-into-check_black-three = Tu as les Noirs. Avant de roquer, vérifie toujours tout le trajet du roi.
    .hint = Le départ, le milieu et l’arrivée.
    .then = L’une de ces cases est-elle attaquée ici ?

lesson-into-check_g8 = Maintenant, trouve un abri pour ton roi.
    .hint = Il n’y a aucun pion sur la colonne g.
    .then = La tour blanche surveille g8 : tu as donc choisi l’autre côté.

lesson-into-check_black-long = Voici une nouvelle position. Le grand roque a aussi ses dangers.
    .hint = Ne compte que les cases utilisées par le roi.

lesson-into-check_c8 = Tu sais quoi vérifier. Ton roi et tes tours n’ont pas bougé.
    .hint = Regarde le long des colonnes c et g.

lesson-into-check_c1 = Tu as de nouveau les Blancs, avec les deux droits.
    .hint = Suis la diagonale qui finit en c1.
    .then = Le petit roque reste possible.

lesson-into-check_everything = Tu ne pourras plus jamais roquer côté roi, et le côté dame fait peur. Combien d’obstacles peut-il y avoir à la fois ?
    .then = Quatre raisons ! Une seule suffirait.

lesson-into-check_stop = Tu as les Noirs, et les Blancs sont prêts à roquer.
    .hint = Le pion f des Blancs a laissé un trou. Vise g1 par là.
