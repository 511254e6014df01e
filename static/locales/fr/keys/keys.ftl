key-help = Les flèches font passer d’une case à l’autre. Entrée soulève une pièce et la pose, et Échap annule. S dit la position, O cette case, et L le dernier coup. M dit les coups de cette pièce, et Majuscule M ses prises. A dit qui attaque cette case. Pour aller à la pièce suivante, tape K pour le roi, Q pour la dame, R pour la tour, B pour le fou, N pour le cavalier et P pour le pion. Avec Majuscule, tu vas à la précédente. Un chiffre mène à cette rangée. I mène au champ où tu tapes un coup.
key-no-such-piece = Il n’y a { NAME($role, form: "gender") ->
        [feminine] aucune
       *[other] aucun
    } { NAME($role) } sur l’échiquier.
key-last-move = Dernier coup : { $piece }, de { $from } à { $to }.
key-no-last-move = Il n’y a pas de dernier coup.
key-moves = Coups : { MOVE(NAME($moves, list: "commas")) }.
key-no-moves = Il n’y a aucun coup de ce genre depuis { $square }.
key-attacked = { CAPITAL(NAME($side)) } attaquent { $square } avec { $attackers }.
key-not-attacked = { CAPITAL(NAME($side)) } n’attaquent pas { $square }.
key-is-a-hint = Ce serait un indice, et les indices sont désactivés ici.

type-squares = Tape les cases à marquer, par exemple f1 g1.
type-not-understood = « { $san } » n’est pas un coup. Tape par exemple e4, { MOVE("Nf3") } ou O-O.
type-no-such-move = « { $san } » ne peut pas être joué.
type-nothing-moves = Aucune pièce ne peut être jouée maintenant.
