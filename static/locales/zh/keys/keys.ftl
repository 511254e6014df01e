key-help = 用方向键在格子之间移动。按回车键拿起或放下棋子，按Esc键取消。按S读出局面，按O读出当前格子，按L读出上一步棋。按M读出这个棋子的走法，按Shift加M读出它的吃子着法。按A读出谁在攻击这一格。按K、Q、R、B、N、P，分别跳到下一个王、后、车、象、马、兵；同时按Shift就跳到上一个。按数字键跳到那条横线。按I进入着法输入框。
key-no-such-piece = 棋盘上没有{ NAME($role) }。
key-last-move = 上一步：{ $piece }从{ $from }走到{ $to }。
key-no-last-move = 没有上一步棋。
key-moves = 可以走：{ MOVE(NAME($moves, list: "commas")) }。
key-no-moves = 从{ $square }出发，没有这样的着法。
key-attacked = { NAME($side) }正用{ $attackers }攻击{ $square }。
key-not-attacked = { NAME($side) }没有攻击{ $square }。
key-is-a-hint = 这算是提示，而这里关闭了提示。

type-squares = 输入要标记的格子，如f1 g1。
type-not-understood = “{ $san }”不是着法。请输入e4、{ MOVE("Nf3") }或O-O这样的着法。
type-no-such-move = 不能走“{ $san }”。
type-nothing-moves = 现在不能走棋。
