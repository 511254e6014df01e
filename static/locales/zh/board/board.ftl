to-move = 轮到{ NAME($side) }走。
checkmate = 将杀！{ NAME($winner) }获胜。
stalemate = 逼和。这盘棋是和棋。
nothing-to-move = { NAME($side) }没有棋子可走。点“撤销”再试一次。
played = { NAME($side) }走了{ MOVE($san) }。
castled = { NAME($side) }走了{ NAME($wing, form: "castle") }：{ MOVE($san) }。
picked-up = 拿起了{ $square }格的{ NAME($role) }。
goes-back = { NAME($role) }回到{ $square }格。
not-your-man = 那是{ NAME($side, form: "whose") }棋子。

choose-promotion = 选一选，兵要变成什么。
choose-king = 选一选，王要走到哪里。
choose-rook = 选一选，车要走到哪里。
choose-rook-or-step = 要易位，就选一个车。只想走一格，就选王。
choose-pawn = 选一个兵一起走；只想让王跳跃，就选王。

chessboard = 棋盘。按问号键了解按键用法。
pieces = 棋子
type-move = 输入着法
shown-castle = 棋盘上的演示：王从{ $from }出发，走向{ $to }。
square-separator = {"，"}
square-empty = 空格
square-half-made = 这一步还没走完
square-choice = 在这里选{ NAME($role) }
square-target = 可以走到这里

reset = 重来
watch-again = 再看一遍

reconstruction = 复原

bad-choice = “{ $value }”不是{ $name }的有效值。请使用{ NAME($allowed, list: "or") }。
bad-castle = 这里没有“{ $value }”这种易位。请写明哪一方、哪一翼，或者两样都写，如black kingside。
bad-mark = “{ $value }”不是这个棋盘上的有效标记。箭头要写成Ge1g1这样，圆圈要写成Rf7这样。
bad-ranks = ranks必须在1到{ $last }之间，如1-4，不能是“{ $value }”。
own-words = { $text }
pieces-not-loaded = 没能加载图片“{ $address }”。请检查pieces里的地址，其中必须有{ "{piece}" }。
placement = { NAME($side) }：{ NAME($groups, list: "semicolons") }。
placement-group = { NAME($role) }在{ NAME($squares, list: "commas") }
