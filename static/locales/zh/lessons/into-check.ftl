lesson-into-check = 终点不能受攻击

lesson-into-check_land = 你挺起了f兵，路上也没有棋子了。
    .then = 走哪一步都不能让自己的王被将军，易位也一样。三条都要记住：王的起点、途中和终点都不能受攻击。

lesson-into-check_mend = c5的象还盯着g1。
    .hint = 能在d4放一个棋子吗？
    .then = 斜线挡住了，g1就安全了。

lesson-into-check_black-three = 你执黑棋。易位之前，一定要检查王的整条路线。
    .hint = 起点、途中、终点。
    .then = 这几格里，现在有受攻击的吗？

lesson-into-check_g8 = 现在给你的王找个家。
    .hint = g线上没有兵。
    .then = 白车守着g8，所以你走了另一边。

lesson-into-check_black-long = 这是一个新局面。长易位的路上也有危险的地方。
    .hint = 只数王用到的格子。

lesson-into-check_c8 = 你已经知道要检查什么了。你的王和两个车都没动过。
    .hint = 顺着c线和g线看一看。

lesson-into-check_c1 = 你又执白棋了，两边的易位权都在。
    .hint = 顺着通到c1的那条斜线看。
    .then = 王翼还是可以易位的。

lesson-into-check_everything = 你再也不能在王翼易位了，后翼看起来也糟透了。那里到底同时有几个问题呢？
    .then = 四个原因！随便哪一个都让你不能易位。

lesson-into-check_stop = 你执黑棋，白方已经准备好易位了。
    .hint = 白方的f兵留下了一个缺口。从这个缺口瞄准g1。
