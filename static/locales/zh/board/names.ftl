### Added forms: .castle names a wing's castling, .rules names a code's rules, and .length is long for a man whose name
### takes 白方 or 黑方 before it, not just 白 or 黑.

you = 你
    .whose = 你的
white = 白方
    .whose = 白方的
    .adjective = 白
black = 黑方
    .whose = 黑方的
    .adjective = 黑

kingside = 王翼
    .title = 王翼
    .castle = 王翼易位
queenside = 后翼
    .title = 后翼
    .castle = 后翼易位

fide = 国际棋联
    .rules = 国际棋联的规则
uscf = 美国棋协
    .rules = 美国棋协的规则
uscf-variation = 美国棋协变通规则
    .rules = 美国棋协的变通规则

piece = { NAME($role, form: "length") ->
        [long] { NAME($color) }
       *[other] { NAME($color, form: "adjective") }
    }{ NAME($role) }
man-on = { $square }格的{ NAME($role) }
moment-start = 开始时
moment-after = 走了{ MOVE($san) }之后

king = 王
queen = 后
rook = 车
bishop = 象
knight = 马
pawn = 兵
fers = 古后
    .length = long
    .gait = 古后是从前的后，每次只能斜走一格。
alfil = 古象
    .length = long
    .gait = 古象是从前的象，每次斜着跳，正好跳两格。
archbishop = 大主教
    .length = long
    .gait = 大主教可以像象那样走，也可以像马那样走。
chancellor = 大学士
    .length = long
    .gait = 大学士可以像车那样走，也可以像马那样走。
classic-knight = 马
    .gait = 这种马可以照常跳，还可以直三横二地跳，但这样跳不能吃子。
modern-knight = 马
    .gait = 这种马可以照常跳，还可以直着跳三格或斜着跳两格，但这样跳不能吃子。
elephant = 攻城象
    .length = long
    .gait = 攻城象可以斜着跳一格或两格，也可以直着跳三格。
mameluk = 马穆鲁克
    .length = long
    .gait = 马穆鲁克可以直走一格，也可以直三横一地跳。
dragon = 龙
    .gait = 龙先斜走一格，然后可以像车那样接着向外走。
griffin = 狮鹫
    .length = long
    .gait = 狮鹫先直走一格，然后可以像象那样接着向外走。
champion = 勇士
    .length = long
    .gait = 勇士可以直着跳一格或两格，也可以斜着跳两格。
wizard = 巫师
    .length = long
    .gait = 巫师可以斜走一格，也可以直三横一地跳。

piece-letters = 王 后 车 象 马 主 士 龙 攻 鹫 穆 巫
move-aloud = 长易位|短易位|吃|将军|将杀|升变为|王|后|车|象|马|{ archbishop }|{ chancellor }或{ champion }|{ dragon }|{ elephant }|{ griffin }|{ mameluk }|{ wizard }
in-notation = { MOVE($text) }

list-and = { $first }、{ $next }
    .last = { $first }和{ $next }
list-or = { $first }、{ $next }
    .last = { $first }或{ $next }
list-commas = { $first }、{ $next }
list-semicolons = { $first }；{ $next }
list-sentences = { $first }{ $next }
