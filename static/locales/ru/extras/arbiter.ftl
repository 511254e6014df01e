ruling-nothing-touched = Ни одна фигура не тронута.
ruling-touched = { NAME($man, form: "gender") ->
        [feminine] Тронута
       *[masculine] Тронут
    } { $man }.
ruling-cannot-move = У { NAME($man, form: "gen") } нет возможных ходов.
ruling-cannot-be-taken = { CAPITAL(NAME($man, form: "acc")) } взять нельзя.
ruling-king-then-rook = Сначала тронут король, потом ладья.
ruling-both-at-once = Король и ладья тронуты одновременно.
ruling-two-at-once = Фигуры на { $one } и { $other } тронуты одновременно.
ruling-castle-illegal = Тронуты король и ладья, но эта рокировка невозможна.
ruling-king-stuck = Эта рокировка невозможна, а других ходов у короля нет.
ruling-rook-then-king = Ладья тронута раньше короля.
ruling-stuck-rook-first = У ладьи, тронутой раньше короля, нет ходов.
ruling-adjusted = Если сначала сказать «Поправляю», касание ни к чему не обязывает.
ruling-let-go = Фигура уже отпущена.
ruling-king-let-go = Король уже поставлен.
ruling-rook-put-down = Ладья поставлена на своё поле для рокировки.
ruling-both-let-go = Обе фигуры поставлены.
ruling-man-goes-back = Этот ход невозможен, и фигура возвращается на место.
ruling-castle-goes-back = Фигуры возвращаются на место.
ruling-rook-let-go = Ладья отпущена раньше, чем пошёл король.
ruling-king-may-follow = Ладья пошла первой, но король ещё может пойти следом, пока часы не нажаты.
ruling-king-followed = Король пошёл вслед за ладьёй до нажатия на часы.
ruling-two-hands-us = Нам неизвестно правило США, которое запрещало бы ходить двумя руками.
ruling-two-hands-warned = Ход нужно делать одной рукой, но пока часы не нажаты, штрафа нет.
ruling-two-hands-punished = За ход двумя руками с нажатием на часы наказывают как за невозможный ход.
ruling-two-hands-mate = Мат сразу заканчивает партию, и за ход двумя руками наказания нет.
ruling-two-hands-stalemate = Пат сразу заканчивает партию, и за ход двумя руками наказания нет.
ruling-illegal-and-clock = За нажатие на часы после невозможного хода положен штраф, а позицию восстанавливают.
ruling-clock-too-soon = Часы нажаты раньше, чем сделан ход.
ruling-clock-without-move = За нажатие на часы без хода наказывают как за невозможный ход.
ruling-pawn-left = Оставить пешку на последней горизонтали и нажать на часы — невозможный ход. Пешка становится ферзём.
ruling-not-that-move = Так ходить нельзя.

outcome-stands = Значит, ход { MOVE($san) } засчитан.
    .besides = Ход { MOVE($san) } засчитан.
outcome-free = Значит, можно сделать любой ход по правилам.
    .besides = Можно сделать любой ход по правилам.
outcome-free-but-no-castle = Значит, можно сделать любой ход по правилам, кроме рокировки с этой ладьёй.
    .besides = Можно сделать любой ход по правилам, кроме рокировки с этой ладьёй.
outcome-no-move = Партия окончена.
    .besides = Партия окончена.
outcome-must-move = Значит, нужно ходить { NAME($man, form: "ins") }.
    .besides = Нужно ходить { NAME($man, form: "ins") }.
outcome-must-move-or-castle = Значит, нужно ходить { NAME($man, form: "ins") } или сделать с { NAME($man, form: "gender") ->
        [feminine] ней
       *[masculine] ним
    } рокировку.
    .besides = Нужно ходить { NAME($man, form: "ins") } или сделать с { NAME($man, form: "gender") ->
            [feminine] ней
           *[masculine] ним
        } рокировку.
outcome-must-capture = Значит, нужно взять { NAME($man, form: "acc") }.
    .besides = Нужно взять { NAME($man, form: "acc") }.
outcome-must-choose = Значит, в ходе должна участвовать одна из них.
    .besides = В ходе должна участвовать одна из них.
outcome-must-play = Значит, нужно сыграть { MOVE($san) }.
    .besides = Нужно сыграть { MOVE($san) }.
outcome-must-castle = Значит, нужно сделать рокировку.
    .besides = Нужно сделать рокировку.
outcome-must-place = Значит, теперь нужно переставить { NAME($man, form: "from") } на { $square }.
    .besides = Теперь нужно переставить { NAME($man, form: "from") } на { $square }.
outcome-rook-must-follow = Значит, следом должна пойти ладья.
    .besides = Следом должна пойти ладья.
outcome-pawn-may-follow = Теперь шагни пешкой или нажми на часы, чтобы король прыгнул один.
    .besides = Шагни пешкой или нажми на часы, чтобы король прыгнул один.
outcome-must-promote = Значит, нужно выбрать, в какую фигуру превратится пешка.
    .besides = Нужно выбрать, в какую фигуру превратится пешка.

arbiter-decides = Для этого случая нет ясного правила, решает арбитр.
director-decides = Для этого случая нет ясного правила, решает судья турнира.
code-borrowed = К этим правилам применён современный кодекс.
penalty-lead = Штраф:
penalty-fide = Сопернику добавляют 2 минуты (в быстрых шахматах и блице — 1). Второе нарушение — поражение, а если соперник не может поставить мат — ничья.
penalty-us = Вероятно, сопернику добавляют 2 минуты. Подтвердить это по своду правил нам не удалось.

article-fide = ФИДЕ { $number }
article-us = US Chess { $number }
article-us-variation = US Chess { $number }, вариант I
article-us-unconfirmed = US Chess { $number } (не подтверждено)
article-us-none = US Chess (статья не найдена)

at-a-real-board = За настоящей доской
adjust = Поправляю
adjust-now = Теперь нажми на фигуру, которую хочешь поправить.
two-hands = Две руки
press-clock = Нажать на часы
grab-both = Король и { $square } сразу
under-code = { NAME($code) }:
same-ruling = Решение то же.
what-the-variation-is = Вариант — это старое правило США, которое турнир может применять вместо основного.

king-may-follow = Ещё не всё потеряно: король может пойти вслед за ладьёй, пока часы не нажаты.
barred-by-touch = Пока нельзя: по правилу «тронул — ходи» нужно сделать другой ход.
barred-by-touch-condition = Этот ход исключён из-за тронутой фигуры
