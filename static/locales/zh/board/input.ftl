nothing-entered = 还没有输入内容。请粘贴FEN或PGN。
text-too-large = 文本超过了1 MB的上限。请只粘贴一盘棋或一个局面。
too-many-moves = 对局超过了2000个半回合的上限。
too-deep = 变着的嵌套超过了64层的上限。
link-without-fen = 这个链接里没有FEN。请打开它，把其中的FEN或PGN粘贴过来。
unknown-rules = 没有名为“{ $id }”的规则。请使用{ NAME($known, list: "or") }。
unknown-variant = 不支持{ $variant ->
        [atomic] 原子棋。易位照常，但紧挨对方王的格子不算受攻击，车炸掉了就不能用它易位。
        [antichess] 自杀棋。它不能易位。
        [crazyhouse] 疯狂屋。易位照常，但不能用放回棋盘的车。
        [horde] 部落棋。白方没有王，只有黑方能照常易位。
       *[other] { $name }这种变体。
    }
no-moves = “{ $text }”里既没有局面，也没有着法。请粘贴FEN或PGN，或者指定初始局面，如“chess960 518”。
bad-start-number = Chess960没有第{ $number }号初始局面。编号是从0到959。
bad-ply = ply必须是0到{ $last }的整数，不能是“{ $value }”。
bad-variation = { $count ->
        [0] 这盘棋没有变着，所以也没有变着“{ $value }”。
       *[other] variation必须是1到{ $count }的整数，不能是“{ $value }”。
    }
no-position = 棋盘上还没有局面。

fen-rank-count = FEN应有{ $expected }条横线，这里却有{ $found }条。
fen-rank-length = FEN的第{ $rank }横线应有{ $expected }格，这里却有{ $found }格。
fen-rank-sign = FEN的第{ $rank }横线里有无法识别的符号{ $sign }。
fen-turn = FEN的行棋方必须是w或b，不能是“{ $word }”。
fen-rights-letter = FEN的易位字段里有无法识别的字母{ $letter }。请使用K、Q、k、q、车所在直线的字母或“-”。
fen-en-passant = FEN的吃过路兵字段必须是一个格子或“-”，不能是“{ $word }”。
fen-counter = FEN的步数计数必须是0到999999的整数，不能是“{ $word }”。
fen-piece-letter = FEN在{ $square }格有无法识别的棋子字母{ $letter }。{ $rules }规则使用的是{ $known }。
wrong-size = 这个局面的棋盘是{ $found }，而{ $rules }用的棋盘是{ $expected }。
would-fit = 改用{ NAME($rules, list: "or") }规则就可以。
no-king = 轮到{ NAME($side) }走，可是这一方没有王。
many-kings = { NAME($side) }应该只有1个王，这里却有{ $count }个。
pawn-on-edge = { $square }格有一个兵，可是兵不能在第{ $rank }横线上。
opposite-check = { NAME($checked) }正被{ $from }格的棋子将军，却轮到{ NAME($mover) }走。请更改行棋方。

unclosed-comment = 有一段注释没有结束：它从第{ $line }行开始，缺少“{"}"}”。
unclosed-variation = 有一个变着没有结束：它从第{ $line }行开始，缺少“)”。
unclosed-tag = 有一个标签没有结束：它从第{ $line }行开始，缺少“]”。
stray-bracket = 第{ $line }行的“{ $sign }”没有对应的左括号。
move-not-understood = 无法识别“{ $san }”。请输入FEN，或者e4、{ MOVE("Nf3") }、O-O这样的着法。
move-letter = 无法识别{ $san }：没有{ $letter }这个棋子符号。请用{ MOVE($known) }。
move-ambiguous = { $san }有歧义：它可能指{ MOVE(NAME($moves, list: "or")) }。
move-missing = { $san }前面少了{ NAME($side) }的一步棋。
move-illegal = { $san }不合规则：{ NAME($side) }没有棋子能这样走。
move-into-check = { $san }不合规则：王会被将军。
move-castle-as-king = { $san }不合规则；易位应写作{ $proper }。
move-no-such-special = { $rules }里没有{ $san }这种着法。它的特殊着法要写成{ MOVE($example) }这样。
move-illegal-castle = { $san }不合规则。

argument-not-object = 请传入含有{ NAME($names, list: "commas") }的对象。
argument-not-text = { $name }必须是字符串，不能是{ $kind }。
actions-not-list = actions必须是列表。
in-action = 第{ $number }个动作：
act-no-such-square = 这个棋盘上没有{ $name }格。
act-empty-square = { $square }格是空的。
act-already-made = { MOVE($san) }已经走完，现在只能按钟。
act-unknown = 动作只能是以下之一：touch（一个或两个格子）、place（两个格子）、adjust（一个格子）、play、hands（1或2）、clock。

note-white-assumed = FEN没有写轮到谁走，所以按白方先走处理。
note-rights-assumed = FEN没有写易位权，所以假定在原位的王和车都没动过。
note-right-dropped = 易位权{ $letter }已去掉：相应的王或车不在原位。
note-en-passant-dropped = 吃过路兵的目标格{ $square }已去掉：没有兵能在那里吃子。
note-perhaps-shuffled = 如果这是Chess960的局面，请选择chess960规则，以保留易位权。
note-rules-implied = 这个局面是按{ $rules }规则读取的。
note-variant-overruled = 文本里写的变体是{ $name }，但实际使用的是所选的规则。
note-fen-tag-overruled = 对局里写了另一个初始局面，但实际使用的是给定的局面。
note-shuffled-start = Chess960的第{ $number }号初始局面。
note-skipped = 已跳过这段文字：“{ $text }”
note-moves-found = 已从文本里读出{ MOVE($first) }到{ MOVE($last) }的着法。
note-position-found = 已从文本里读出有{ $count }个棋子的局面。
note-moves-skipped = 已跳过{ $count }处像是着法的文字：{ NAME($words, list: "commas") }。
note-more-games = 文本里有多盘棋，已载入第一盘。
note-more-positions = 文本里有多个局面，已载入第一个。
note-stray-bracket = 第{ $line }行的“{ $sign }”没有对应的左括号，已跳过。
note-unclosed-tag = 标签{ $name }没有结束，已读到该行末尾。
note-semicolons = 分号被当作着法之间的分隔符，而不是注释的开头。
note-lone-n = 单独的N可以表示马，也可以表示新着。它后面的着法被读作{ $san }。
note-null-move = { $san }是空着：改由对方走棋，各项权利不变。
note-odd-number = 回合编号在{ $san }处不连续。请检查有没有漏掉着法。
note-letter-case = 已更正大小写，第一处是{ $san }。只要兵能走出这一步，小写的b就指兵。
key-ignored = “{ $key }”在这里没有意义，已忽略。可用的键有{ $names }。
key-mistaken = “{ $key }”在这里没有意义，这样得到的回答会答非所问。可用的键有{ $names }。
