in-check = { NAME($side) }被将军了。
fivefold = 同一局面出现了五次。这盘棋是和棋。
loses-wing = 走了这一步，{ NAME($side) }在这盘棋里就再也不能在{ NAME($wing) }易位了。
loses-both-wings = 走了这一步，{ NAME($side) }在这盘棋里就再也不能易位了，两边都不行。
loses-leap = 走了这一步，{ NAME($side) }的王在这盘棋里就再也不能跳跃了。

summary-title = { $title }。
summary-brief = { $title }：{ $outlook }。
chip-outlook = ：{ $outlook }
check-met = 符合：
check-broken = 不符合：
check-aside = 注意：
turn-done = 已完成：
turn-next = 下一步：

undo = 撤销
flip = 翻转
cancel = 取消
previous-move = 上一步
next-move = 下一步
moves = 着法
start = 开始
notes = 文本识别说明
castling-of = { NAME($side, form: "whose") }易位
leap-of = { NAME($side, form: "whose") }跳跃
both-wings = 两边
see-move = 查看{ MOVE($san) }
look-at = 看{ NAME($side) }
start-number = Chess960初始局面
shuffle = 随机
two-turns = 分两步走

reconstructed-rules = { $rules }（复原）
card-place = 地点
card-date = 年代
card-reading = 我们的假定
card-sources = 资料来源
comparison = 其他规则下的这个局面
compare-open = 这里可以走：{ MOVE(NAME($moves, list: "commas")) }。
compare-none-open = 这里不能易位或跳跃。
compare-does-not-fit = 按这套规则，不会出现这个局面。

repeated = 同一局面出现了三次（{ $moments }），所以可以要求判和。
repeated-but-for-castling = 这样的摆法出现了三次（{ $moments }），但不能要求判和。{ NAME($side) }走{ MOVE($san) }后就不能在{ NAME($wing) }易位了，所以易位权变了。
repeated-but-for-leap = 这样的摆法出现了三次（{ $moments }），但不能要求判和。{ NAME($side) }走{ MOVE($san) }后就不能跳跃了，所以局面变了。
repeated-but-for-en-passant = 这样的摆法出现了三次（{ $moments }），但不能要求判和。第一次时还可以吃过路兵。
claim-with = { NAME($side) }只要声明下一步走{ MOVE($san) }，就可以要求判和。

outlook-allowed = 可以
outlook-not-now = 暂时不行
outlook-never = 再也不行了

met-right = 王和车都没动过
met-leap = 王还有跳跃权
met-step-one = 王已经向前走了一格，车还没动过
met-path-clear = 没有棋子挡路
met-no-check = 王没有被将军
met-crossing = 王经过的格子没受攻击
met-landing = 王停在安全的格子上
met-no-attack = 王和车停下时不攻击对方棋子
broken-right = 这盘棋再也不能这样易位了，棋子走回原位也不行
broken-leap = 这盘棋再也不能跳跃了
broken-step-one = 王还没有向前走一格
broken-path = { $square }格上有棋子
broken-check = 正被{ $attackers }将军
broken-crossing = 要经过{ $square }，那里正被{ $attackers }攻击
broken-landing = 要停在{ $square }，那里正被{ $attackers }攻击
broken-attack = 停下时会攻击{ $enemy }

turn-rook-first = 按照习惯，先把一个车走到王旁边。
turn-leap-over = 以后再用一步，让王跳过它。
