
allowed-castle = Можно: { NAME($owner, form: "m") } король идёт на { $king }, а ладья — на { $rook }.
allowed-swap = Можно: { NAME($owner, form: "m") } король и ладья меняются местами.
allowed-rook-alone = Можно: { NAME($owner, form: "m") } король остаётся на { $king }, а ладья идёт на { $rook }.
allowed-king-alone = Можно: { NAME($owner, form: "m") } король идёт на { $king }, а ладья остаётся на { $rook }.
allowed-leap = Можно: { NAME($owner, form: "m") } король прыгает на { $king }.
allowed-leap-with-pawn = Можно: { NAME($owner, form: "f") } пешка идёт на { $pawn }, а король прыгает на { $king }.
allowed-even-so = Можно.
gives-check = Это шах.
gives-mate = Это мат!

obstacle-blocked = На пути { COUNT($men) ->
        [1] стоит
       *[other] стоят
    } { $men }.
    .headline = Пока нельзя: на пути { COUNT($men) ->
            [1] стоит
           *[other] стоят
        } { $men }.
obstacle-in-check = { CAPITAL(NAME($owner, form: "m")) } король под шахом от { NAME($attackers, form: "gen") }.
    .headline = Пока нельзя: { NAME($owner, form: "m") } король под шахом от { NAME($attackers, form: "gen") }.
obstacle-through-check = { CAPITAL(NAME($owner, form: "m")) } король прошёл бы через поле { $square }, а его { COUNT($attackers) ->
        [1] атакует
       *[other] атакуют
    } { $attackers }.
    .headline = Пока нельзя: { NAME($owner, form: "m") } король прошёл бы через поле { $square }, а его { COUNT($attackers) ->
            [1] атакует
           *[other] атакуют
        } { $attackers }.
obstacle-into-check = { CAPITAL(NAME($owner, form: "m")) } король встал бы на поле { $square }, а его { COUNT($attackers) ->
        [1] атакует
       *[other] атакуют
    } { $attackers }.
    .headline = Пока нельзя: { NAME($owner, form: "m") } король встал бы на поле { $square }, а его { COUNT($attackers) ->
            [1] атакует
           *[other] атакуют
        } { $attackers }.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "m")) } король встал бы на { $square }, и сам ход открыл бы его для удара { NAME($attackers, form: "gen") }.
    .headline = Пока нельзя: { NAME($owner, form: "m") } король встал бы на { $square }, и сам ход открыл бы его для удара { NAME($attackers, form: "gen") }.
obstacle-attacks-enemy = После хода { $own } { COUNT($own) ->
        [1] нападёт
       *[other] нападут
    } на { NAME($enemy, form: "acc") }, а по этим правилам так нельзя.
    .headline = Пока нельзя: после хода { $own } { COUNT($own) ->
            [1] нападёт
           *[other] нападут
        } на { NAME($enemy, form: "acc") }, а по этим правилам так нельзя.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "m")) } король должен сначала шагнуть на одно поле вперёд, а в угол уйти другим ходом.
    .headline = Пока нельзя: { NAME($owner, form: "m") } король должен сначала шагнуть на одно поле вперёд, а в угол уйти другим ходом.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "m")) } король уже ходил ({ MOVE($san) }).
    .headline = Больше нельзя: { NAME($owner, form: "m") } король уже ходил ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "m")) } король уже сделал рокировку ({ MOVE($san) }).
    .headline = Больше нельзя: { NAME($owner, form: "m") } король уже сделал рокировку ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "f")) } ладья на этом фланге уже ходила ({ MOVE($san) }).
    .headline = Больше нельзя: { NAME($owner, form: "f") } ладья на этом фланге уже ходила ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "f")) } ладья на этом фланге взята ({ MOVE($san) }).
    .headline = Больше нельзя: { NAME($owner, form: "f") } ладья на этом фланге взята ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "m")) } король уже сделал свой единственный прыжок ({ MOVE($san) }).
    .headline = Больше нельзя: { NAME($owner, form: "m") } король уже сделал свой единственный прыжок ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "m")) } король стоит не на начальном поле.
    .headline = Больше нельзя: { NAME($owner, form: "m") } король стоит не на начальном поле.
obstacle-no-rook = У { NAME($side, form: "gen") } нет ладьи на { $square }.
    .headline = Больше нельзя: у { NAME($side, form: "gen") } нет ладьи на { $square }.
obstacle-no-right-in-setup = В этой позиции { NAME($side, form: "nom") } уже потеряли право на { NAME($wing, form: "castle-acc") }.
    .headline = Больше нельзя: в этой позиции { NAME($side, form: "nom") } уже потеряли право на { NAME($wing, form: "castle-acc") }.
obstacle-no-leap-in-setup = В этой позиции { NAME($side, form: "nom") } уже потеряли право на прыжок.
    .headline = Больше нельзя: в этой позиции { NAME($side, form: "nom") } уже потеряли право на прыжок.

pinned-still-attacks = { CAPITAL($men) } под связкой, но связанная фигура всё равно атакует.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "f")) } ладья под боем { NAME($attackers, form: "gen") }, но в безопасности должен быть только король.
harmless-rook-crosses-attack = Поле { $square } под боем { NAME($attackers, form: "gen") }, но через него идёт только ладья, а ей можно.
harmless-rook-lands-attacked = Ладья встаёт на { $square } под удар { NAME($attackers, form: "gen") }, но в безопасности должен быть только король.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "m")) } король был под шахом { $moment }, но прошлый шах не в счёт.

route = Путь короля: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = обведено
tone-noted = отмечено
tone-safe = безопасно
tone-closed = исключено
tone-occupied = занято
tone-attacked = под боем
tone-bound = фигура тронута

slip-into-check = Твой король оказался бы под шахом от { NAME($attackers, form: "gen") }.
slip-cannot-go = { CAPITAL(NAME($role)) } не может пойти с { $from } на { $to }.
slip-how-to-castle = Для рокировки поставь короля на { $square } или на его ладью.
slip-onto-rook = Для рокировки поставь короля на его ладью.
slip-no-castling = В этих правилах нет рокировки, а прыгнуть сюда король не может.

turn-step-up = Шагни королём на одно поле вперёд.
turn-swap = Другим ходом поставь короля на ладью в углу.
