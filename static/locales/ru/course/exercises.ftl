ask-try = { $wing ->
        [none] Попробуй сыграть { MOVE($san) } и посмотри, что будет.
       *[other] Попробуй сделать { NAME($wing, form: "castle-acc") } и посмотри, что будет.
    }
ask-can = { $wing ->
        [none] Могут ли { NAME($side, form: "nom") } сейчас сыграть { MOVE($san) }?
       *[other] Могут ли { NAME($side, form: "nom") } сейчас сделать { NAME($wing, form: "castle-acc") }?
    }
ask-why = { $wing ->
        [none] { NAME($side) } хотят сыграть { MOVE($san) }. Что-нибудь мешает?
       *[other] { NAME($side) } хотят сделать { NAME($wing, form: "castle-acc") }. Что-нибудь мешает?
    }
ask-mark-safe = { $wing ->
        [none] Отметь все поля, которые должны быть безопасны, чтобы { NAME($side, form: "nom") } могли сыграть { MOVE($san) }.
       *[other] Отметь все поля, которые должны быть безопасны, чтобы { NAME($side, form: "nom") } могли сделать { NAME($wing, form: "castle-acc") }.
    }
ask-mark-empty = { $wing ->
        [none] Отметь все поля, которые должны быть свободны, чтобы { NAME($side, form: "nom") } могли сыграть { MOVE($san) }.
       *[other] Отметь все поля, которые должны быть свободны, чтобы { NAME($side, form: "nom") } могли сделать { NAME($wing, form: "castle-acc") }.
    }
ask-mark-attackers = { $wing ->
        [none] { NAME($side) } хотят сыграть { MOVE($san) }. Отметь чужие фигуры, которые мешают. Их может и не быть.
       *[other] { NAME($side) } хотят сделать { NAME($wing, form: "castle-acc") }. Отметь чужие фигуры, которые мешают. Их может и не быть.
    }
ask-mark-blockers = { $wing ->
        [none] { NAME($side) } хотят сыграть { MOVE($san) }. Отметь фигуры на пути. Их может и не быть.
       *[other] { NAME($side) } хотят сделать { NAME($wing, form: "castle-acc") }. Отметь фигуры на пути. Их может и не быть.
    }
ask-mark-landing = { $wing ->
        [none] Сейчас { NAME($side, form: "nom") } сыграют { MOVE($san) }. Отметь поля, на которые встанут фигуры.
       *[other] Сейчас { NAME($side, form: "nom") } сделают { NAME($wing, form: "castle-acc") }. Отметь поля, на которые встанут фигуры.
    }

ask-mark-destinations = Отметь все поля, куда { NAME($side, form: "m") } король может сейчас попасть своим особым ходом.
ask-castle = Сделай рокировку за { NAME($side, form: "acc") } там, где она разрешена.
ask-leap = Сделай прыжок { NAME($side, form: "m-ins") } королём.
ask-castle-on-wing = Сделай { NAME($wing, form: "castle-acc") } за { NAME($side, form: "acc") }.
ask-play = Сыграй { MOVE($san) } за { NAME($side, form: "acc") }.
ask-mate = Сыграй за { NAME($side, form: "acc") } и поставь мат.
ask-stop = Найди ход за { NAME($side, form: "acc") }, после которого { NAME($other, form: "nom") } не смогут сразу сделать { NAME($wing, form: "castle-acc") }.
ask-open = Найди ход, которым { NAME($side, form: "nom") } подготовят { NAME($wing, form: "castle-acc") }.
ask-keep-rights = Найди ход за { NAME($side, form: "acc") }, который сохранит право на рокировку.
ask-allowed-move = Сделай ход, который разрешит арбитр.
ask-wings = Какая рокировка сейчас возможна у { NAME($side, form: "gen") }?
ask-right = Просмотри ходы. Осталось ли у { NAME($side, form: "gen") } право на { NAME($wing, form: "castle-acc") }?
ask-duty = Что скажет арбитр по правилам { NAME($code) }?
ask-era = По каким правилам { NAME($side, form: "m") } король может попасть на { $square } за один ход?
ask-draw = Просмотри ходы. Можно ли потребовать ничью из-за того, что эта позиция возникла три раза?
ask-assumed = Это шахматная задача, ход { NAME($side, form: "gen") }. Можно ли считать, что { NAME($castler, form: "nom") } ещё могут сделать { NAME($wing, form: "castle-acc") }?
under-rules = Правила здесь: { $rules }.
lost-right-earlier = { NAME($side) } уже потеряли право на { NAME($wing, form: "castle-acc") }.
lost-leap-earlier = { NAME($side) } уже потеряли право на прыжок.
pawn-has-just-stepped = Пешка только что пошла с { $from } на { $to }.

deed-touch = { NAME($side) } трогают { NAME($man, form: "acc") }.
    .next = Затем { NAME($side, form: "nom") } трогают { NAME($man, form: "acc") }.
deed-touch-both = { NAME($side) } одновременно трогают { NAME($men, form: "acc") }.
    .next = Затем { NAME($side, form: "nom") } одновременно трогают { NAME($men, form: "acc") }.
deed-place = { NAME($side) } переставляют { NAME($man, form: "from") } на { $square } и убирают руку.
    .next = Затем { NAME($side, form: "nom") } переставляют { NAME($man, form: "from") } на { $square } и убирают руку.
deed-adjust = { NAME($side) } говорят «Поправляю» и поправляют { NAME($man, form: "acc") }.
    .next = Затем { NAME($side, form: "nom") } говорят «Поправляю» и поправляют { NAME($man, form: "acc") }.
deed-two-hands = { NAME($side) } берут короля одной рукой, а ладью — другой.
    .next = Затем { NAME($side, form: "nom") } берут короля одной рукой, а ладью — другой.
deed-clock = { NAME($side) } нажимают на часы.
    .next = Затем { NAME($side, form: "nom") } нажимают на часы.

option-yes = Да
option-no = Нет
option-queenside-only = Только длинная
option-kingside-only = Только короткая
option-both-sides = Обе
option-neither-side = Ни одна
option-must-castle = Нужно рокировать
option-must-move-king = Нужно ходить королём
option-must-move-rook = Нужно ходить ладьёй
option-any-move = Можно сделать любой ход по правилам
option-no-right = Король или ладья уже ходили
option-blocked = На пути стоит фигура
option-in-check = Король под шахом
option-through-check = Король пройдёт через битое поле
option-into-check = Король встанет под шах
option-rook-attacked = Ладья под боем
option-rook-path-attacked = Ладья пройдёт через битое поле
option-earlier-check = Королю раньше давали шах
option-attacks = Будет нападение на чужую фигуру
option-nothing = Ничего не мешает: можно
option-is-right = (верно)
option-is-wrong = (твой ответ, неверно)
no-square = ни одного поля

right = Верно!
wrong = Не совсем.
try-again = Попробуй ещё раз.
keep-going = Хорошо. Продолжай!
done-as-asked = Готово. Арбитр говорит:
follow-arrow = Ходи по стрелке.
follow-hand = Посмотри на руку и сделай так же.
stray-touch = { NAME($man, form: "gender") ->
        [feminine] Тронута
       *[masculine] Тронут
    } { $man }.
stray-place = Ты переставляешь { NAME($man, form: "from") } на { $square }.
due-touch = Нужно было тронуть { NAME($man, form: "acc") }.
due-place = Нужно было переставить { NAME($man, form: "from") } на { $square }.
due-button = Нужно было нажать «{ $button }».
not-that-act = Нужно было другое, поэтому начнём сначала.
other-wing = Это { NAME($tried) }, а нам нужен { NAME($asked) }.
written-as = Это { NAME($wing, form: "castle") }, она записывается как { $san }.
costs-a-right = { MOVE($played) } — ход { NAME($role, form: "ins") }, и этой фигуре больше не рокировать.
is-no-mate = Ход { MOVE($played) } возможен, но это не мат.
would-do = Подошёл бы ход { MOVE($san) }.
right-is-there = Право на рокировку не потеряно.
not-three-times = Эта позиция ещё не возникала три раза.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = Это реконструкция.

mistake-rook-alone = Пошла только твоя ладья.
mistake-king-step = Твой король сделал всего один шаг.
mistake-king-cannot-land = Твоему королю туда нельзя.
mistake-other-man = Это был ход { NAME($role, form: "ins") }.
mistake-other-side = Так можно, но нам нужна другая сторона.
mistake-other-squares = Так можно, но фигуры должны встать на другие поля.
mistake-not-ordinary = Это особый ход короля, а здесь нужен обычный.
mistake-other-square = Ходить нужно { NAME($role, form: "ins") }, но на другое поле.
mistake-wrong-twin = Не { NAME($role, form: "gender") ->
        [feminine] эта
       *[masculine] этот
    } { NAME($role) }. Ходить должна другая фигура.
mistake-wrong-man = { CAPITAL(NAME($role)) } пока стоит на месте. Ходить должна другая фигура.
mistake-other-promotion = Поле верное, но пешка должна превратиться в другую фигуру.
mistake-pawn-alone = Пошла только твоя пешка. Сначала прыгни королём, а потом выбери шаг пешки.
hint-mate = Теперь ищи мат.
hint-role = Теперь ходит { NAME($role) }.
how-to-castle = Для рокировки передвинь короля на { $count ->
        [2] два поля
        [3] три поля
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    } к ладье.
how-onto-rook = Здесь для рокировки нужно поставить короля на его ладью.
how-choose-squares = Здесь сначала поставь короля на его поле, а потом выбери поле для ладьи.
how-to-leap = Здесь король прыгает: ставь его сразу на новое поле.

plainly-king-moved = Твой король уже ходил. Рокировки больше нет.
plainly-rook-moved = Эта ладья уже ходила. С ней рокировки нет.
plainly-no-rook = С этой стороны нет ладьи.
plainly-not-allowed = В эту сторону рокировать нельзя.
plainly-blocked = На пути стоит { NAME($role) }.
plainly-in-check = { CAPITAL(NAME($role)) } даёт шах. Сначала защитись.
plainly-through-check = { CAPITAL(NAME($role)) } бьёт клетку на пути твоего короля.
plainly-into-check = { CAPITAL(NAME($role)) } бьёт клетку, куда встанет твой король.
plainly-unsafe = Твой король попадёт под шах.
plainly-cannot-go = { CAPITAL(NAME($role)) } не может туда пойти.

shown-move = На доске показано, как { $man } идёт на { $square } и обратно.

how-to-mark = Выбери поле, чтобы отметить его. Выбери ещё раз, чтобы снять отметку.
marked-so-far = Отмечено: { NAME($squares, list: "commas") }.
some-missing = Отмечены ещё не все поля.
some-wrong = Хотя бы одно отмеченное поле лишнее.
squares-safe = Безопасными должны быть только поля самого короля: { $squares }.
squares-empty = Свободными должны быть все поля, нужные королю или ладье: { $squares }.
squares-landing = Фигуры встают на { $squares }.
squares-reached = Король может попасть на { $squares }.
squares-none-open = Этим способом король не может попасть ни на одно поле.
time-standard = Это классические шахматы.
time-rapid = Это быстрые шахматы, арбитр за партией не следит.
time-blitz = Это блиц, арбитр за партией не следит.
opponent-replies = { NAME($side) } делают ход и только потом зовут арбитра.
ask-stands = Что сделает арбитр по правилам { NAME($code) }?
option-goes-back = Отменит рокировку
option-stands = Оставит рокировку в силе
easy-ask-can = Можно сейчас рокировать?
easy-ask-castle = Сделай рокировку!
easy-king-came-back = Твой король уходил и вернулся.
easy-rook-came-back = Твоя ладья уходила и вернулась.
easy-other-rook-moved = Одна ладья уже ходила. Ладья в углу — нет.
easy-earlier-check = Твоему королю давали шах. Он ни разу не ходил.
plainly-allowed = Рокировать можно. Ничего не мешает.
can-castle = { $wing ->
        [none] { NAME($side) } могут сыграть { MOVE($san) }.
       *[other] { NAME($side) } могут сделать { NAME($wing, form: "castle-acc") }.
    }
    .inline = { $wing ->
            [none] { NAME($side, form: "nom") } могут сыграть { MOVE($san) }.
           *[other] { NAME($side, form: "nom") } могут сделать { NAME($wing, form: "castle-acc") }.
        }
cannot-castle = { $wing ->
        [none] { NAME($side) } не могут сыграть { MOVE($san) }, потому что { $reason }.
       *[other] { NAME($side) } не могут сделать { NAME($wing, form: "castle-acc") }, потому что { $reason }.
    }
    .inline = { $wing ->
            [none] { NAME($side, form: "nom") } не могут сыграть { MOVE($san) }, потому что { $reason }.
           *[other] { NAME($side, form: "nom") } не могут сделать { NAME($wing, form: "castle-acc") }, потому что { $reason }.
        }
right-because = Верно: { NAME($sentence, form: "inline") }
wrong-because = Не совсем: { NAME($sentence, form: "inline") }
because-blocked = на пути { COUNT($men) ->
        [1] стоит
       *[other] стоят
    } { $men }
because-in-check = король под шахом от { NAME($attackers, form: "gen") }
because-through-check = король прошёл бы через поле { $square }, а оно под боем { NAME($attackers, form: "gen") }
because-into-check = король встал бы на поле { $square }, а оно под боем { NAME($attackers, form: "gen") }
because-into-uncovered-check = этот ход открыл бы короля на { $square } для удара { NAME($attackers, form: "gen") }
because-attacks-enemy = после хода { $own } { COUNT($own) ->
        [1] нападёт
       *[other] нападут
    } на { NAME($enemy, form: "acc") }, а здесь это запрещено
because-step-one-needed = король должен сначала шагнуть на одно поле вперёд
because-king-moved = король уже ходил ({ MOVE($san) })
because-castled = король уже сделал рокировку ({ MOVE($san) })
because-rook-moved = эта ладья уже ходила ({ MOVE($san) })
because-rook-captured = эта ладья взята ({ MOVE($san) })
because-leap-used = король уже сделал свой единственный прыжок ({ MOVE($san) })
because-king-not-home = король стоит не на начальном поле
because-no-rook = на { $square } нет ладьи
because-no-right-in-setup = король или эта ладья уже ходили
because-no-leap-in-setup = король уже потерял право на прыжок
because-rival-castled = соперник уже рокировал ({ MOVE($san) }), а в этой задаче возможна только одна из двух рокировок
