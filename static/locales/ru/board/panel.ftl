in-check = { CAPITAL(NAME($side, form: "dat")) } шах.
fivefold = Одна и та же позиция возникла пять раз. Ничья.
loses-wing = Этим ходом { NAME($side, form: "nom") } теряют право на { NAME($wing, form: "castle-acc") } до конца партии.
loses-both-wings = Этим ходом { NAME($side, form: "nom") } теряют право на обе рокировки до конца партии.
loses-leap = Этим ходом { NAME($side, form: "nom") } теряют право на прыжок до конца партии.

summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = Да:
check-broken = Нет:
check-aside = Заметь:
turn-done = Сделано:
turn-next = Дальше:

undo = Вернуть
flip = Поворот
cancel = Отмена
previous-move = Предыдущий ход
next-move = Следующий ход
moves = Ходы
start = Начало
notes = Как прочитан текст
castling-of = Рокировка { NAME($side, form: "gen") }
leap-of = Прыжок { NAME($side, form: "gen") }
both-wings = Обе рокировки
see-move = Показать { MOVE($san) }
look-at = А у { NAME($side, form: "gen") }?
start-number = Расстановка Chess960
shuffle = Перемешать
two-turns = Два хода

reconstructed-rules = { $rules } (реконструкция)
card-place = Где
card-date = Когда
card-reading = Наши допущения
card-sources = Источники
comparison = Эта позиция по другим правилам
compare-open = Здесь можно: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Здесь нельзя ни рокировать, ни прыгать.
compare-does-not-fit = По этим правилам такая позиция возникнуть не может.

repeated = Одна и та же позиция возникла три раза ({ $moments }), поэтому можно потребовать ничью.
repeated-but-for-castling = Эта расстановка возникла три раза ({ $moments }), но требовать ничью нельзя. Права изменились: после { MOVE($san) } { NAME($side, form: "nom") } потеряли право на { NAME($wing, form: "castle-acc") }.
repeated-but-for-leap = Эта расстановка возникла три раза ({ $moments }), но требовать ничью нельзя. Позиция изменилась: после { MOVE($san) } { NAME($side, form: "nom") } потеряли право на прыжок.
repeated-but-for-en-passant = Эта расстановка возникла три раза ({ $moments }), но требовать ничью нельзя: в первый раз можно было взять пешку на проходе.
claim-with = { NAME($side) } могут потребовать ничью, заявив ход { MOVE($san) }.

outlook-allowed = Можно
outlook-not-now = Пока нельзя
outlook-never = Больше нельзя

met-right = Король и ладья не ходили
met-leap = Король ещё может прыгнуть
met-step-one = Король шагнул вперёд, а ладья не ходила
met-path-clear = Путь свободен
met-no-check = Король не под шахом
met-crossing = Король не идёт через битое поле
met-landing = Король встаёт на безопасное поле
met-no-attack = Король и ладья ни на кого не нападают
broken-right = Этой рокировки уже не будет, даже если фигуры вернутся
broken-leap = Право на прыжок потеряно до конца партии
broken-step-one = Король ещё не шагнул вперёд
broken-path = Поле { $square } занято
broken-check = Шах от { NAME($attackers, form: "gen") }
broken-crossing = Идёт через { $square } под ударом { NAME($attackers, form: "gen") }
broken-landing = Встаёт на { $square } под удар { NAME($attackers, form: "gen") }
broken-attack = Ход с нападением на { NAME($enemy, form: "acc") }

turn-rook-first = По обычаю сначала подведи ладью к королю.
turn-leap-over = Другим ходом перепрыгни через неё.
