lesson-touch-move = 摸子走子

lesson-touch-move_king-first = 比赛时，你有意摸了哪个棋子，只要它能走，就必须走它。这由裁判来监督。在这一课里，车不会自己跳过来。
    .ask = 把王放到g1，再把车放到f1。
    .then = 先走王，再走车，只用一只手。这样做总不会错。

lesson-touch-move_rook-first = 现在故意把顺序弄反。这里用的是国际棋联的规则，国际棋联就是世界国际象棋联合会。
    .ask = 先点h1的车，再点你的王。

lesson-touch-move_pay = 你先摸了车，再摸了王。摸了就不能反悔。
    .hint = 你先摸的那个棋子必须走，而且只能单独走。
    .then = 那个车再也不能易位了。

lesson-touch-move_finish = 你执黑棋，已经把王放到g8，松开了手。现在改主意来不及了。
    .hint = 车还得跳过来。

lesson-touch-move_illegal = 白方想易位，却没注意到c5的象。
    .hint = 这里不能易位。易位算是哪个棋子的着法？
    .then = 先看清楚，再摸棋子！

lesson-touch-move_illegal-black = 你执黑棋，先摸了王，再摸了车。这时你才看见a3的象，可是已经晚了。
    .hint = 你不能易位，但你确实先摸了王。
    .then = 不小心摸了一下，这盘棋就再也不能易位了。

lesson-touch-move_stuck = 这一次，白方忘了f1的象。
    .hint = 王有地方可走吗？

lesson-touch-move_adjust = 你的车摆歪了。轮到你走时，只要先说一声，就可以把它摆正。
    .ask = 按“我摆正棋子”，再点h8的车。
    .then = 你也可以用法语说：j'adoube。

lesson-touch-move_two-hands = 用双手易位好像很快。看看国际棋联的裁判怎么说。
    .ask = 按“用双手”，把王放到g1，车放到f1，再按钟。

lesson-touch-move_us = 美国有自己的规则手册。你也许听说过，它允许先摸车。你已经先摸了车，再摸了王。
    .hint = 那本规则手册在2015年改过。
    .then = 从2015年起，在这一点上，美国的主要规则和国际棋联一样了。

lesson-touch-move_us-variation = 美国有些比赛还在用以前的规则，先摸车也不要紧。你正在参加这样的比赛，而且已经摸了车。
    .ask = 照样易位：王到g8，然后车到f8。
    .then = 只要先走王，就永远不用问比赛用的是哪条规则。

lesson-touch-move_let-go = 再看最后一种失误。王才走到一半，你就松手了。
    .ask = 把王放在f1。
    .then = 这一步合乎规则，所以要算数。到了g1再松手！

lesson-touch-move_late = 你易位时，把王走到了受攻击的格子上，可是过了三个回合才有人发现。在慢棋比赛中，裁判还是会把棋子全都摆回去。
    .hint = 你先摸的是王。
    .then = 你的对手还会多得两分钟。

lesson-touch-move_late-blitz = 黑方刚刚易位并按了钟，可是王经过了受攻击的格子。
    .hint = 没有裁判看着，棋手就得自己留心。
    .then = 所以下超快棋时，要先叫裁判，再走棋。

lesson-touch-move_lapse = 白方刚刚易位，却先摸了车。只要你自己还没摸棋子，就可以叫裁判。
    .ask = 点一下你在g8的马。
    .then = 现在再申诉就晚了，白方的易位有效。
