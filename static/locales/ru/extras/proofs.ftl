proof-needs-standard = Доказательства о рокировке работают только в обычных шахматах, а у этой позиции другие правила: { $rules }.

castle-of = { NAME($wing, form: "castle") } { NAME($side, form: "gen") }
    .acc = { NAME($wing, form: "castle-acc") } { NAME($side, form: "gen") }
any-man-on = фигура на { NAME($squares, list: "or") }
    .gen = фигуры на { NAME($squares, list: "or") }
    .acc = фигуру на { NAME($squares, list: "or") }
    .ins = фигурой { NAME($squares, list: "or") }
    .gender = feminine

assumed = Считаем, что можно: мы не нашли доказательства, что этот король или ладья ходили.
assumed-without-king = Считаем, что можно. На доске не хватает короля, поэтому прошлые ходы не узнать.
assumed-without-game = Считаем, что можно: обратное не доказано. Эта позиция не может возникнуть в партии ни с рокировкой, ни без неё.
assumed-but-excludes = Считаем, что можно: обратное не доказано. Но это исключает { NAME($others, form: "acc") }.
obstacle-rival-castled = Соперник уже рокировал ({ MOVE($san) }), а в этой задаче возможна только одна из двух рокировок.
    .headline = Больше нельзя: соперник уже рокировал ({ MOVE($san) }), а в этой задаче возможна только одна из двух рокировок.
assumed-with-en-passant = Эта рокировка возможна, только если последним был двойной ход пешки с { $from } на { $to }, а тогда эту пешку можно взять на проходе. По соглашению такое взятие разрешено, только если двойной ход можно доказать.

proof-suppose = Если { NAME($side, form: "nom") } могут сделать { NAME($wing, form: "castle-acc") }, то { $men } ни разу не ходили. Последними ходили { NAME($last, form: "nom") }: попробуй взять этот ход назад.
proof-nothing-else-moves = У { NAME($side, form: "gen") } нет других фигур, которые могли бы пойти.
proof-nothing-captured = У { NAME($enemy, form: "gen") } целы все 16 фигур, значит, последний ход был без взятия.
proof-pawns-took-all = { NAME($enemy) } потеряли { $count } из 16 фигур. Все эти взятия понадобились пешкам { NAME($side, form: "gen") }, чтобы попасть на свои поля.
proof-no-square = Последний ход не могли сделать { NAME($men, form: "ins", list: "or") }: прийти было неоткуда.
proof-back-into-check = Возьми назад ход { NAME($men, form: "ins", list: "or") } — и { NAME($enemy, form: "nom") } окажутся под шахом при ходе { NAME($side, form: "gen") }. Так не бывает.
proof-too-few-missing = Для последнего хода { NAME($men, form: "ins", list: "or") } нужно больше взятий или превращений, чем позволяет число пропавших фигур.
proof-too-few-missing-or-check = Для последнего хода { NAME($men, form: "ins", list: "or") } нужно больше взятий или превращений, чем позволяет число пропавших фигур. Или же перед ним { NAME($enemy, form: "nom") } стояли под шахом при ходе { NAME($side, form: "gen") }, а так не бывает.
proof-check-from-nowhere = Можно взять назад ход { NAME($men, form: "ins", list: "or") }. Но тогда { NAME($side, form: "nom") } окажутся под шахом, который { NAME($enemy, form: "nom") } никак не могли дать.
proof-no-move-before = Можно взять назад ход { NAME($men, form: "ins", list: "or") }. Но тогда у { NAME($enemy, form: "gen") } не найдётся предыдущего хода.
proof-soon-stuck = Можно взять назад ход { NAME($men, form: "ins", list: "or") }. Но как ни пробуй, зайдёшь в тупик, отменив самое большее { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }.
proof-no-history = Возьми назад ход { NAME($men, form: "ins", list: "or") } — и получится позиция, которая не могла возникнуть в партии с этим правом.
proof-soon-no-history = Можно взять назад ход { NAME($men, form: "ins", list: "or") }. Но, отменив самое большее { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, ты получишь позицию, которая не могла возникнуть в партии с этим правом.
proof-conclusion = Значит, король или ладья уже ходили. { NAME($side) } не могут сделать { NAME($wing, form: "castle-acc") }.

proof-suppose-both = Допустим, возможны и { $rights }. Тогда отмеченные фигуры ни разу не ходили.
proof-take-back = Последними ходили { NAME($last, form: "nom") }: попробуй взять этот ход назад.
proof-not-both = Значит, { $rights } исключают друг друга.

proof-suppose-unmoved = Если { NAME($side, form: "nom") } могут сделать { NAME($wing, form: "castle-acc") }, то { $men } ни разу не ходили.
proof-still = Фигуры с крестиком тоже ни разу не ходили: это пешки на начальных полях и запертые фигуры.
proof-walls = { COUNT($squares) ->
        [1] Пешка на { $squares } не покидала своей вертикали, поэтому там мимо неё никто не проходил.
       *[other] Пешки на { $squares } не покидали своих вертикалей, поэтому там мимо них никто не проходил.
    }
proof-penned = { CAPITAL($men) } никак не { COUNT($men) ->
        [1] может
       *[other] могут
    } быть родом с { NAME($starts, list: "or") }: через границу отмеченной области пути нет.
proof-way-is-closed = Нарисованный путь идёт через { $square }, а фигура на этом поле ни разу не ходила.
proof-way-gives-check = На нарисованном пути получается шах с { $square }, и королю пришлось бы отойти.
proof-promoted = Для { NAME($men, form: "gen") } не осталось подходящего начального поля, значит, это { COUNT($men) ->
        [1] превращённая пешка.
       *[other] превращённые пешки.
    }
proof-some-promoted = Для { NAME($men, form: "gen") } не хватает подходящих начальных полей, значит, { $count ->
        [1] одна из этих фигур — превращённая пешка.
       *[other] { $count } из этих фигур — превращённые пешки.
    }
proof-no-pawn-to-spare = { $count ->
        [8] Но у { NAME($side, form: "gen") } на доске все 8 пешек, так что ни одна не превращалась.
       *[other] Но у { NAME($side, form: "gen") } на доске ещё { $count } из 8 пешек, так что пропавших слишком мало.
    }
proof-no-way-to-promote = Но ни одна из пропавших пешек { NAME($side, form: "gen") } не могла превратиться и затем попасть на { NAME($squares, list: "or") }.
proof-no-start = Для { NAME($men, form: "gen") } нет пути из начальной позиции.
proof-too-few-starts = { CAPITAL($men) } { COUNT($men) ->
        [1] может
       *[other] могут
    } быть родом только с { NAME($starts, list: "or") }. Полей на одно меньше, чем нужно.
proof-captures = Чтобы попасть на свои места, пешки { NAME($side, form: "gen") } должны были сделать как минимум { $count } { $count ->
        [one] взятие
        [few] взятия
        [many] взятий
       *[other] взятия
    }.
proof-victims = { $count ->
        [0] Но у { NAME($side, form: "gen") } целы все 16 фигур.
       *[other] Но { NAME($side, form: "nom") } потеряли только { $count } из 16 фигур.
    }
proof-victims-aloof = { NAME($side) } потеряли { $missing } из 16 фигур. Но фигура с { NAME($starts, list: "or") } никак не могла попасть туда, где били эти пешки. На их долю остаётся { $count }.
odd-number = нечётное число
even-number = чётное число
proof-parity = Ни одна отмеченная фигура не могла потратить лишний ход: конь с каждым прыжком меняет цвет поля, а остальным не хватало места. Значит, белые сделали { $white } ходов, а чёрные — { $black }.
proof-wrong-turn = Тогда сейчас не может быть хода { NAME($side, form: "gen") }.

proofs = Рокировка в этой задаче
right-disproved = { CAPITAL($right) }: опровергнута
right-assumed = { CAPITAL($right) }: допускается
rights-exclude = { CAPITAL($rights) }: исключают друг друга
right-cannot-be-kept = { CAPITAL($right) }: FEN её разрешает, но ни в одной партии это право не могло сохраниться
fen-in-doubt = Могли ли эти права сохраниться в настоящей партии?
proof-look-at = { $side ->
        [white] Теперь посмотри на белые фигуры.
       *[black] Теперь посмотри на чёрные фигуры.
    }
proof-bishop-colour = Слон всегда остаётся на полях одного цвета.
proof-what-shuts = Помни: сквозь фигуру, которая не ходила, пройти нельзя, а фигуру, которая вплотную шахует неподвижного короля, надо сразу взять.
proof-routes = Пути с наименьшим числом взятий: { $routes }.
proof-no-capture-left = Значит, никакая другая фигура ничего не брала.
