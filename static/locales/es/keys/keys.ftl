key-help = Usa las flechas para ir de una casilla a otra. Enter levanta una pieza y la suelta, y Escape cancela. S dice la posición; O, esta casilla; y L, la última jugada. M dice las jugadas de esta pieza, y Mayúsculas más M, sus capturas. A dice quién ataca esta casilla. K salta al siguiente rey; Q, a la dama; R, a la torre; B, al alfil; N, al caballo; y P, al peón. Con Mayúsculas, saltan a la pieza anterior. Un número salta a esa fila. La tecla I lleva al campo donde se escribe una jugada.
key-no-such-piece = No hay { NAME($role, form: "gender") ->
        [feminine] ninguna
       *[other] ningún
    } { NAME($role) } en el tablero.
key-last-move = Última jugada: { $piece }, de { $from } a { $to }.
key-no-last-move = No hay última jugada.
key-moves = Jugadas: { MOVE(NAME($moves, list: "commas")) }.
key-no-moves = No hay ninguna jugada así desde { $square }.
key-attacked = { CAPITAL(NAME($side, form: "the")) } atacan { $square } con { $attackers }.
key-not-attacked = { CAPITAL(NAME($side, form: "the")) } no atacan { $square }.
key-is-a-hint = Eso sería una pista, y aquí las pistas están desactivadas.

type-squares = Escribe las casillas que quieres marcar, como f1 g1.
type-not-understood = «{ $san }» no es una jugada. Escribe una como e4, { MOVE("Nf3") } u O-O.
type-no-such-move = No se puede jugar «{ $san }».
type-nothing-moves = Ahora no se puede mover ninguna pieza.
