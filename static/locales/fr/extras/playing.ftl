opponent-to-move = L’ordinateur a { NAME($side) }, et c’est à lui de jouer.
opponent-waits = L’ordinateur attend pendant que tu revois la partie. Va au dernier coup pour continuer.
let-opponent-move = Faire jouer l’ordinateur
draw-by-repetition = La même position est apparue trois fois. La partie est nulle.
draw-by-fifty-moves = Cinquante coups ont été joués sans prise ni coup de pion. La partie est nulle.
draw-by-dead-material = Aucun camp n’a plus assez de pièces pour mater. La partie est nulle.
draw-is-modern = C’est la règle d’aujourd’hui : nous l’appliquons ici pour que la partie ait une fin.

goal-castle = Ton but : réussir à roquer.
goal-reached = Tu as roqué au coup { $number }. Bravo ! Tu peux continuer, ou revoir la partie.
goal-lost = Tu ne peux plus roquer dans cette partie. « Annuler » te permet de réessayer.
goal-too-late = La partie s’est terminée avant ton roque.
review-help = Choisis un moment pour le voir sur l’échiquier.
moment-passed-up = Coup { $number } : { NAME($side) } auraient pu jouer { MOVE(NAME($moves, list: "or")) }
new-game = Nouvelle partie
opponent-plays = { $side ->
        [white] L’ordinateur joue avec les Blancs.
       *[black] L’ordinateur joue avec les Noirs.
    }
