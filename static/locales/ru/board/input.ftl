nothing-entered = Ничего не введено. Нужно вставить FEN или PGN.
text-too-large = Текст больше допустимого 1 МБ. Нужна одна партия или позиция.
too-many-moves = Партия длиннее допустимых 2000 полуходов.
too-deep = Вложенность вариантов больше допустимых 64 уровней.
link-without-fen = В ссылке нет FEN. Нужно открыть её и скопировать оттуда FEN или PGN.
unknown-rules = Правил «{ $id }» нет. Можно указать { NAME($known, list: "or") }.
unknown-variant = { $variant ->
        [atomic] Мы не умеем играть в атомные шахматы. Рокировка там обычная, но поле рядом с королём соперника не считается битым, а со взорванной ладьёй пропадает и её рокировка.
        [antichess] Мы не умеем играть в поддавки. Рокировки там нет совсем.
        [crazyhouse] Мы не умеем играть в Crazyhouse. Рокировка там обычная, но с ладьёй, выставленной из запаса, рокировать нельзя.
        [horde] Мы не умеем играть в «Орду». У белых там нет короля, поэтому рокируют только чёрные, как обычно.
       *[other] Мы не умеем играть в вариант { $name }.
    }
no-moves = В тексте «{ $text }» нет ни позиции, ни ходов. Нужен FEN, PGN или номер расстановки, например «chess960 518».
bad-start-number = В Chess960 нет расстановки { $number }. Номера идут от 0 до 959.
bad-ply = Значение ply должно быть целым числом от 0 до { $last }, а не «{ $value }».
bad-variation = { $count ->
        [0] В этой партии нет вариантов, поэтому нет и варианта «{ $value }».
       *[other] Значение variation должно быть целым числом от 1 до { $count }, а не «{ $value }».
    }
no-position = На доске нет позиции.

fen-rank-count = Горизонталей в FEN: { $found }, а должно быть { $expected }.
fen-rank-length = Полей на горизонтали { $rank } в FEN: { $found }, а должно быть { $expected }.
fen-rank-sign = На горизонтали { $rank } в FEN неизвестный знак { $sign }.
fen-turn = Очередь хода в FEN обозначается буквой w или b, а не «{ $word }».
fen-rights-letter = В правах на рокировку в FEN неизвестная буква { $letter }. Допустимы K, Q, k, q, вертикаль ладьи или -.
fen-en-passant = Для взятия на проходе в FEN указывается поле или -, а не «{ $word }».
fen-counter = Счётчики ходов в FEN должны быть целыми числами от 0 до 999999, а не «{ $word }».
fen-piece-letter = В FEN на { $square } неизвестная буква фигуры { $letter }. В правилах { $rules } используются { $known }.
wrong-size = Позиция дана на доске { $found }, а по правилам { $rules } играют на доске { $expected }.
would-fit = Для неё подойдут правила { NAME($rules, list: "or") }.
no-king = Ход { NAME($side, form: "gen") }, но у них нет короля.
many-kings = У { NAME($side, form: "gen") } { $count } { $count ->
        [one] король
        [few] короля
        [many] королей
       *[other] короля
    } вместо одного.
pawn-on-edge = На { $square } стоит пешка, но на { $rank }-й горизонтали пешек не бывает.
opposite-check = { CAPITAL(NAME($checked, form: "dat")) } объявлен шах с { $from }, но сейчас ход { NAME($mover, form: "gen") }. Нужно поменять очередь хода.

unclosed-comment = Комментарий не закрыт: он начинается в строке { $line }, и в конце не хватает {"}"}.
unclosed-variation = Вариант не закрыт: он начинается в строке { $line }, и в конце не хватает ).
unclosed-tag = Тег не закрыт: он начинается в строке { $line }, и в конце не хватает ].
stray-bracket = Знак { $sign } в строке { $line } ничего не закрывает.
move-not-understood = Запись «{ $san }» не распознана. Нужен FEN или ходы вроде e4, { MOVE("Nf3") } и O-O.
move-letter = Ход { $san } не распознан: буква фигуры { $letter } неизвестна. Нужны буквы { MOVE($known) }.
move-ambiguous = Ход { $san } неоднозначен: это может быть { MOVE(NAME($moves, list: "or")) }.
move-missing = Перед { $san } пропущен ход { NAME($side, form: "gen") }.
move-illegal = Ход { $san } невозможен: у { NAME($side, form: "gen") } нет фигуры, которая может так пойти.
move-into-check = Ход { $san } невозможен: король оказался бы под шахом.
move-castle-as-king = Ход { $san } невозможен; рокировка записывается как { $proper }.
move-no-such-special = В правилах { $rules } нет хода { $san }. Особые ходы в них записываются так: { MOVE($example) }.
move-illegal-castle = Ход { $san } невозможен.

argument-not-object = Передайте объект с ключами { NAME($names, list: "commas") }.
argument-not-text = Значение { $name } должно быть строкой, а не { $kind }.
actions-not-list = Значение actions должно быть списком.
in-action = Действие { $number }:
act-no-such-square = На этой доске нет поля { $name }.
act-empty-square = Поле { $square } пусто.
act-already-made = Ход { MOVE($san) } уже сделан; можно только нажать на часы.
act-unknown = Допустимые действия: touch (одно или два поля), place (два поля), adjust (одно поле), play, hands (1 или 2), clock и play.

note-white-assumed = В FEN не сказано, чей ход, поэтому ходят белые.
note-rights-assumed = В FEN нет прав на рокировку, поэтому считаем, что короли и ладьи на начальных полях не ходили.
note-right-dropped = Право на рокировку { $letter } снято: король или ладья не на начальном поле.
note-en-passant-dropped = Поле взятия на проходе { $square } не учтено: ни одна пешка не может там бить.
note-perhaps-shuffled = Если это позиция Chess960, для сохранения прав нужно выбрать правила chess960.
note-rules-implied = Позиция прочитана по правилам { $rules }.
note-variant-overruled = В тексте указан вариант { $name }, но применены выбранные правила.
note-fen-tag-overruled = В партии указана другая начальная позиция, но использована заданная.
note-shuffled-start = Расстановка Chess960 номер { $number }.
note-skipped = Пропущен текст: «{ $text }»
note-moves-found = Из текста взяты ходы от { MOVE($first) } до { MOVE($last) }.
note-position-found = Из текста взята позиция с { $count } { $count ->
        [one] фигурой
       *[other] фигурами
    }.
note-moves-skipped = { $count ->
        [1] Похоже на ход, но пропущено: { NAME($words, list: "commas") }.
       *[other] Похоже на ходы, но пропущено: { NAME($words, list: "commas") }.
    }
note-more-games = В тексте несколько партий. Загружена первая.
note-more-positions = В тексте несколько позиций. Загружена первая.
note-stray-bracket = Знак { $sign } в строке { $line } ничего не закрывает и пропущен.
note-unclosed-tag = Тег { $name } не закрыт. Он прочитан до конца строки.
note-semicolons = Точки с запятой прочитаны как разделители ходов, а не как начало комментариев.
note-lone-n = Отдельная буква N может означать коня или новинку. Ход после неё прочитан как { $san }.
note-null-move = { $san } — пустой ход: очередь переходит к сопернику, права сохраняются.
note-odd-number = На { $san } сбивается нумерация ходов. Стоит проверить, не пропущен ли ход.
note-letter-case = Исправлен регистр букв, впервые в { $san }. Строчная b означает пешку везде, где такой ход пешкой возможен.
key-ignored = Ключ «{ $key }» здесь ничего не значит и пропущен. Допустимые ключи: { $names }.
key-mistaken = Ключ «{ $key }» здесь ничего не значит, и ответ был бы о другом. Допустимые ключи: { $names }.
