to-move = Ход { NAME($side, form: "gen") }.
checkmate = Мат! Победили { NAME($winner, form: "nom") }.
stalemate = Пат. Ничья.
nothing-to-move = { CAPITAL(NAME($side, form: "dat")) } нечем ходить. Отмени ход и попробуй ещё раз.
played = { NAME($side) } сыграли { MOVE($san) }.
castled = { NAME($side) } сделали { NAME($wing, form: "castle-acc") }: { MOVE($san) }.
picked-up = В руке { NAME($role) } с поля { $square }.
goes-back = { CAPITAL(NAME($role)) } возвращается на { $square }.
not-your-man = Это фигура { NAME($side, form: "gen") }.

choose-promotion = Выбери, кем станет пешка.
choose-king = Выбери, куда пойдёт король.
choose-rook = Выбери, куда пойдёт ладья.
choose-rook-or-step = Для рокировки выбери ладью. Для обычного хода выбери короля.
choose-pawn = Выбери пешку, которая тоже шагнёт, или короля, чтобы он прыгнул один.

chessboard = Шахматная доска. Список клавиш — знак вопроса.
pieces = Фигуры
type-move = Введи ход
shown-castle = Король идёт с { $from } на { $to }.
square-separator = {", "}
square-empty = пусто
square-half-made = ход не закончен
square-choice = здесь можно выбрать { NAME($role, form: "acc") }
square-target = возможный ход

reset = Сброс
watch-again = Покажи ещё

reconstruction = реконструкция

bad-choice = «{ $value }» — недопустимое значение { $name }. Можно указать { NAME($allowed, list: "or") }.
bad-castle = Рокировки «{ $value }» здесь нет. Нужно указать цвет, фланг или то и другое, например black kingside.
bad-mark = Пометка «{ $value }» здесь невозможна. Стрелка пишется как Ge1g1, кружок — как Rf7.
bad-ranks = Значение ranks должно быть от 1 до { $last }, например 1-4, а не «{ $value }».
own-words = { $text }
pieces-not-loaded = Картинка «{ $address }» не загрузилась. В адресе pieces должно быть { "{piece}" }.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
