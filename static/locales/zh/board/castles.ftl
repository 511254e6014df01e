
allowed-castle = 可以：{ NAME($owner, form: "whose") }王走到{ $king }，车走到{ $rook }。
allowed-swap = 可以：{ NAME($owner, form: "whose") }王和车互换位置。
allowed-rook-alone = 可以：{ NAME($owner, form: "whose") }王留在{ $king }，车走到{ $rook }。
allowed-king-alone = 可以：{ NAME($owner, form: "whose") }王走到{ $king }，车留在{ $rook }。
allowed-leap = 可以：{ NAME($owner, form: "whose") }王跳到{ $king }。
allowed-leap-with-pawn = 可以：{ NAME($owner, form: "whose") }兵走到{ $pawn }，王跳到{ $king }。
allowed-even-so = 可以。
gives-check = 这一步还能将军。
gives-mate = 这一步还能将杀！

obstacle-blocked = { $men }挡住了路。
    .headline = 暂时不行：{ $men }挡住了路。
obstacle-in-check = { NAME($owner, form: "whose") }王正被{ $attackers }将军。
    .headline = 暂时不行：{ NAME($owner, form: "whose") }王正被{ $attackers }将军。
obstacle-through-check = { NAME($owner, form: "whose") }王要经过{ $square }，可是{ $attackers }正攻击着那一格。
    .headline = 暂时不行：{ NAME($owner, form: "whose") }王要经过{ $square }，可是{ $attackers }正攻击着那一格。
obstacle-into-check = { NAME($owner, form: "whose") }王要停在{ $square }，可是{ $attackers }正攻击着那一格。
    .headline = 暂时不行：{ NAME($owner, form: "whose") }王要停在{ $square }，可是{ $attackers }正攻击着那一格。
obstacle-into-uncovered-check = { NAME($owner, form: "whose") }王要停在{ $square }，可是这样一走，{ $attackers }就没有棋子挡着了，正好能攻击到那一格。
    .headline = 暂时不行：{ NAME($owner, form: "whose") }王要停在{ $square }，可是这样一走，{ $attackers }就没有棋子挡着了，正好能攻击到那一格。
obstacle-attacks-enemy = 走完这一步，{ $own }会攻击{ $enemy }，而这套规则不允许易位时攻击对方棋子。
    .headline = 暂时不行：走完这一步，{ $own }会攻击{ $enemy }，而这套规则不允许易位时攻击对方棋子。
obstacle-step-one-needed = { NAME($owner, form: "whose") }王必须先向前走一格，以后再用一步走到角上。
    .headline = 暂时不行：{ NAME($owner, form: "whose") }王必须先向前走一格，以后再用一步走到角上。
obstacle-king-moved = { NAME($owner, form: "whose") }王已经动过了（{ MOVE($san) }）。
    .headline = 再也不行了：{ NAME($owner, form: "whose") }王已经动过了（{ MOVE($san) }）。
obstacle-castled = { NAME($owner, form: "whose") }王已经易过位了（{ MOVE($san) }）。
    .headline = 再也不行了：{ NAME($owner, form: "whose") }王已经易过位了（{ MOVE($san) }）。
obstacle-rook-moved = { NAME($owner) }在这一边的车已经动过了（{ MOVE($san) }）。
    .headline = 再也不行了：{ NAME($owner) }在这一边的车已经动过了（{ MOVE($san) }）。
obstacle-rook-captured = { NAME($owner) }在这一边的车被吃掉了（{ MOVE($san) }）。
    .headline = 再也不行了：{ NAME($owner) }在这一边的车被吃掉了（{ MOVE($san) }）。
obstacle-leap-used = { NAME($owner, form: "whose") }王已经用掉了唯一的一次跳跃（{ MOVE($san) }）。
    .headline = 再也不行了：{ NAME($owner, form: "whose") }王已经用掉了唯一的一次跳跃（{ MOVE($san) }）。
obstacle-king-not-home = { NAME($owner, form: "whose") }王不在原位。
    .headline = 再也不行了：{ NAME($owner, form: "whose") }王不在原位。
obstacle-no-rook = { NAME($side) }在{ $square }格没有车。
    .headline = 再也不行了：{ NAME($side) }在{ $square }格没有车。
obstacle-no-right-in-setup = 在这个局面里，{ NAME($side) }已经失去了{ NAME($wing) }的易位权。
    .headline = 再也不行了：在这个局面里，{ NAME($side) }已经失去了{ NAME($wing) }的易位权。
obstacle-no-leap-in-setup = 在这个局面里，{ NAME($side) }已经失去了跳跃权。
    .headline = 再也不行了：在这个局面里，{ NAME($side) }已经失去了跳跃权。

pinned-still-attacks = { $men }被牵制了，但被牵制的棋子照样能攻击。
harmless-rook-attacked = { NAME($owner, form: "whose") }车正被{ $attackers }攻击，但只要王安全就行。
harmless-rook-crosses-attack = { $square }格正被{ $attackers }攻击，但只有车经过那里，所以没关系。
harmless-rook-lands-attacked = 车要停在{ $square }，那里正被{ $attackers }攻击，但只要王安全就行。
harmless-earlier-check = { $moment }，{ NAME($owner, form: "whose") }王被将军过，但已经解除的将军不影响易位。

route = 王的路线：{ NAME($squares, list: "commas") }。
route-square = { $square }{ $tone }
tone-drawn = 已圈出
tone-noted = 已标记
tone-safe = 安全
tone-closed = 已排除
tone-occupied = 有棋子挡路
tone-attacked = 受攻击
tone-bound = 已摸过

slip-into-check = 这样走，你的王会被{ $attackers }将军。
slip-cannot-go = { $from }格的{ NAME($role) }不能走到{ $to }。
slip-how-to-castle = 要易位，就把王放到{ $square }格，或者放到自己的车上。
slip-onto-rook = 要易位，就把王放到自己的车上。
slip-no-castling = 这套规则里没有易位，王也不能跳到那一格。

turn-step-up = 把王向前走一格。
turn-swap = 以后再用一步，把王放到角上的车上。
