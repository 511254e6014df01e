exam-about = Tu es l’arbitre. Regarde chaque incident, puis donne ta décision. Il faut { $pass_mark } % de bonnes réponses pour réussir. Les questions ne portent que sur des cas que les règles tranchent clairement.
exam-choose = Quelles règles ?
exam-under = Examen d’arbitre : { NAME($code) }
exam-replay = Revoir
exam-clock-alone = { CAPITAL(NAME($side)) } appuient sur la pendule sans avoir joué.
exam-no-clock-yet = Le joueur n’a pas appuyé sur la pendule : le coup n’est donc pas achevé, et il n’y a pas de pénalité.
exam-claims-at-once = { CAPITAL(NAME($side)) } t’appellent avant de jouer.
exam-goes-on = { CAPITAL(NAME($side)) } répondent, puis chaque camp joue encore { $count } { $count ->
        [one] coup
       *[other] coups
    }. On ne t’appelle qu’ensuite.

exam-ask-duty = Que doivent faire { NAME($side) } maintenant ?
exam-ask-penalty = Quelle est la pénalité ?
exam-ask-second-penalty = { CAPITAL(NAME($side)) } ont déjà été sanctionnés pour un coup illégal dans cette partie. Quelle est la pénalité cette fois ?
exam-ask-stands = Que devient le roque ?

exam-must-castle = Roquer de ce côté, et rien d’autre
exam-must-move-king = Jouer n’importe quel coup de roi
exam-must-move-rook = Jouer cette tour
exam-any-move = Jouer n’importe quel coup légal
exam-move-is-made = Rien : le coup est joué
exam-no-penalty = Aucune
exam-one-minute = Une minute de plus pour l’adversaire
exam-two-minutes = Deux minutes de plus pour l’adversaire
exam-game-lost = La partie est perdue
exam-tell = Dis { NAME($side, form: "to") } : « { $ruling } »
exam-second-offence = C’est ton deuxième coup illégal : tu perds donc la partie.

exam-passed = Examen réussi
exam-not-passed = Pas encore réussi
exam-score = Tu as { $correct } { $correct ->
        [one] bonne décision
       *[other] bonnes décisions
    } sur { $total }. Il en faut { $needed } pour réussir.
exam-no-title = C’est un entraînement. Il ne donne ni titre ni licence.

exam-article-4-2-1 = Le joueur au trait peut recentrer des pièces après avoir prévenu.
exam-article-4-3-1 = Un joueur qui touche ses propres pièces doit jouer la première d’entre elles qui peut bouger.
exam-article-4-4-1 = Un joueur qui touche le roi puis une tour doit roquer de ce côté, si c’est légal.
exam-article-4-4-2 = Un joueur qui touche une tour puis le roi ne peut pas roquer de ce côté à ce coup-là. Il doit jouer la première pièce touchée qui peut bouger.
exam-article-4-4-3 = Si un joueur touche le roi puis la tour, mais que ce roque est illégal, il doit jouer un autre coup de roi. S’il n’y en a pas, il peut jouer n’importe quel coup légal.
exam-article-4-7 = Une pièce lâchée sur une case après un coup légal doit y rester.
exam-article-4-7-2 = Une fois le roi lâché sur sa case de roque, il faut finir ce roque. Si ce roque est illégal, il faut jouer un autre coup de roi, s’il y en a un.
exam-article-4-8 = Un joueur qui touche une pièce pour jouer ne peut plus réclamer si son adversaire n’a pas respecté la règle « pièce touchée, pièce jouée ».
exam-article-5-1-1 = Le mat termine aussitôt la partie, si le coup est légal et respecte la règle « pièce touchée, pièce jouée ». Jouer d’une seule main ne fait pas partie de ces conditions.
exam-article-7-5-1 = Un coup est achevé quand le joueur appuie sur la pendule. S’il est illégal, on rétablit la position précédente, et la pièce touchée doit être jouée si elle peut bouger.
exam-article-7-5-2 = Laisser un pion sur la dernière rangée et appuyer sur la pendule est un coup illégal. Le pion devient une dame.
exam-article-7-5-3 = Appuyer sur la pendule sans jouer est sanctionné comme un coup illégal.
exam-article-7-5-4 = Utiliser les deux mains pour un même coup et appuyer sur la pendule est sanctionné comme un coup illégal.
exam-article-7-5-5 = Un premier coup illégal achevé donne deux minutes à l’adversaire, ou une en partie rapide et en blitz. Le deuxième fait perdre la partie, sauf si l’adversaire n’a aucun moyen de mater.
exam-article-A-5-2 = En partie rapide ou en blitz, s’il n’y a pas assez d’arbitres pour surveiller les parties, un coup illégal ne peut plus être corrigé une fois que l’adversaire a joué.

exam-article-9A = Un coup ne peut plus être changé une fois la pièce lâchée sur une case vide.
exam-article-9C = Le roque ne peut plus être changé une fois le roi lâché sur sa case de roque.
exam-article-10B = Un joueur qui saisit une pièce comme pour la jouer doit la jouer si elle peut bouger.
exam-article-10I1 = Un joueur qui touche le roi en premier, ou les deux pièces à la fois, peut roquer. Si c’est illégal, il doit jouer le roi. Si le roi ne peut pas bouger, il peut jouer n’importe quel coup légal.
exam-article-10I2 = Un joueur qui touche la tour en premier ne peut pas roquer avec elle, et doit la jouer si elle peut bouger.
exam-article-11A = Un coup illégal est annulé s’il fait partie des dix derniers coups de l’un des joueurs. Passé ce délai, il est maintenu.
