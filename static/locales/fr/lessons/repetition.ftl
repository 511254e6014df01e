lesson-repetition = La même position ?

lesson-repetition_dance = Quand la même position apparaît trois fois, un joueur peut réclamer la nulle. Essayons de répéter une position.
    .ask = Joue ton cavalier en f3, puis ramène-le en g1.
    .then = C’est la deuxième fois que cette position apparaît.

lesson-repetition_third = Les cavaliers ont refait leur petite danse, aller et retour.
    .hint = Combien de fois as-tu vu cette position quand c’était aux Blancs de jouer ?

lesson-repetition_rook-dance = Tu as les Noirs, et tu pourrais roquer. Fais plutôt danser ta tour.
    .ask = Joue ta tour en g8, puis ramène-la en h8.
    .then = Chaque pièce est revenue à sa place.

lesson-repetition_different = L’image est la même. Et la position ?
    .then = Un droit de roquer est perdu : c’est donc une nouvelle position.

lesson-repetition_blocked = Ici, ton fou barre le chemin : de toute façon, tu ne pourrais pas encore roquer.
    .ask = Joue ta tour en g1, puis ramène-la en h1.
    .then = C’est aussi une nouvelle position. C’est le droit qui compte, même si tu ne peux pas encore t’en servir.

lesson-repetition_miles = Tilburg, 1986. Tu es Tony Miles, face à Anatoli Karpov. Ton roi et tes tours n’ont pas bougé.
    .ask = Joue ta tour en a4, puis ramène-la en a8.
    .then = Les joueurs ont ensuite refait la même danse.

lesson-repetition_karpov = Karpov a vu cette image après ses coups 22, 24 et 26. Il a réclamé la nulle.
    .hint = Les Noirs avaient-ils les mêmes droits les trois fois ?
    .then = La demande de Karpov a été refusée, et lui a coûté des minutes à la pendule. Les joueurs se sont quand même mis d’accord pour faire nulle.

lesson-repetition_claim = Miles, lui, aurait eu le droit de réclamer la nulle, en annonçant son prochain coup à l’arbitre.
    .ask = Joue le coup qui ramène vraiment une position pour la troisième fois.
    .hint = Qu’ont joué les Noirs aux coups 22 et 24 ?
    .then = Chaque fois que la tour était en a4, elle ne pouvait plus roquer. Ces trois positions sont donc bien les mêmes.
