ask-try = { $wing ->
        [none] 试着走{ MOVE($san) }，看看会怎样。
       *[other] 试着在{ NAME($wing) }易位，看看会怎样。
    }
ask-can = { $wing ->
        [none] { NAME($side) }现在能走{ MOVE($san) }吗？
       *[other] { NAME($side) }现在能在{ NAME($wing) }易位吗？
    }
ask-why = { $wing ->
        [none] { NAME($side) }想走{ MOVE($san) }。有什么阻碍吗？
       *[other] { NAME($side) }想在{ NAME($wing) }易位。有什么阻碍吗？
    }
ask-mark-safe = { $wing ->
        [none] { NAME($side) }要走{ MOVE($san) }，哪些格子必须安全？把它们都标出来。
       *[other] { NAME($side) }要在{ NAME($wing) }易位，哪些格子必须安全？把它们都标出来。
    }
ask-mark-empty = { $wing ->
        [none] { NAME($side) }要走{ MOVE($san) }，哪些格子必须空着？把它们都标出来。
       *[other] { NAME($side) }要在{ NAME($wing) }易位，哪些格子必须空着？把它们都标出来。
    }
ask-mark-attackers = { $wing ->
        [none] { NAME($side) }想走{ MOVE($san) }。对方有没有棋子靠攻击拦住了这一步？有的话，把它们都标出来。
       *[other] { NAME($side) }想在{ NAME($wing) }易位。对方有没有棋子靠攻击拦住了易位？有的话，把它们都标出来。
    }
ask-mark-blockers = { $wing ->
        [none] { NAME($side) }想走{ MOVE($san) }。如果有棋子挡路，把它们都标出来。
       *[other] { NAME($side) }想在{ NAME($wing) }易位。如果有棋子挡路，把它们都标出来。
    }
ask-mark-landing = { $wing ->
        [none] { NAME($side) }就要走{ MOVE($san) }了。标出棋子会停在哪些格子上。
       *[other] { NAME($side) }就要在{ NAME($wing) }易位了。标出棋子会停在哪些格子上。
    }

ask-mark-destinations = { NAME($side, form: "whose") }王现在用特殊走法能到哪些格子？把它们都标出来。
ask-castle = 帮{ NAME($side) }易位，哪边可以就走哪边。
ask-leap = 让{ NAME($side, form: "whose") }王跳跃一次。
ask-castle-on-wing = 帮{ NAME($side) }在{ NAME($wing) }易位。
ask-play = 帮{ NAME($side) }走{ MOVE($san) }。
ask-mate = 帮{ NAME($side) }将杀对方。
ask-stop = 帮{ NAME($side) }找一步棋，让{ NAME($other) }下一步不能在{ NAME($wing) }易位。
ask-open = 找一步棋，让{ NAME($side) }做好在{ NAME($wing) }易位的准备。
ask-keep-rights = 帮{ NAME($side) }找一步能保住易位权的棋。
ask-allowed-move = 走一步裁判允许的棋。
ask-wings = { NAME($side) }现在能在哪一边易位？
ask-right = 看看前面的着法。{ NAME($side) }还有{ NAME($wing) }的易位权吗？
ask-duty = 按照{ NAME($code, form: "rules") }，裁判会怎么说？
ask-era = 哪套规则能让{ NAME($side, form: "whose") }王一步走到{ $square }？
ask-draw = 看看前面的着法。按“同一局面出现三次”的规则，现在可以要求判和吗？
ask-assumed = 这是一个排局，轮到{ NAME($side) }走。能假定{ NAME($castler) }还可以在{ NAME($wing) }易位吗？
under-rules = 这里的规则：{ $rules }。
lost-right-earlier = { NAME($side) }之前已经失去了{ NAME($wing) }的易位权。
lost-leap-earlier = { NAME($side) }之前已经失去了跳跃权。
pawn-has-just-stepped = 一个兵刚从{ $from }走到{ $to }。

deed-touch = { NAME($side) }摸了{ $man }。
    .next = 接着，{ NAME($side) }摸了{ $man }。
deed-touch-both = { NAME($side) }同时摸了{ $men }。
    .next = 接着，{ NAME($side) }同时摸了{ $men }。
deed-place = { NAME($side) }把{ $man }走到{ $square }，松开了手。
    .next = 接着，{ NAME($side) }把{ $man }走到{ $square }，松开了手。
deed-adjust = { NAME($side) }说“我摆正棋子”，把{ $man }摆正了。
    .next = 接着，{ NAME($side) }说“我摆正棋子”，把{ $man }摆正了。
deed-two-hands = { NAME($side) }一手拿起王，一手拿起车。
    .next = 接着，{ NAME($side) }一手拿起王，一手拿起车。
deed-clock = { NAME($side) }按了钟。
    .next = 接着，{ NAME($side) }按了钟。

option-yes = 可以
option-no = 不可以
option-queenside-only = 只有后翼
option-kingside-only = 只有王翼
option-both-sides = 两边都行
option-neither-side = 两边都不行
option-must-castle = 必须易位
option-must-move-king = 必须走王
option-must-move-rook = 必须走车
option-any-move = 合乎规则的棋都能走
option-no-right = 王或车动过了
option-blocked = 有棋子挡路
option-in-check = 王正被将军
option-through-check = 王会经过受攻击的格子
option-into-check = 王停下时会被将军
option-rook-attacked = 车正受到攻击
option-rook-path-attacked = 车会经过受攻击的格子
option-earlier-check = 王以前被将军过
option-attacks = 会攻击到对方棋子
option-nothing = 没有阻碍，可以走
option-is-right = （正确）
option-is-wrong = （你的答案，不对）
no-square = 没有这样的格子

right = 对了！
wrong = 不太对。
try-again = 再试一次。
keep-going = 很好，继续！
done-as-asked = 做完了。裁判说：
follow-arrow = 跟着箭头走。
follow-hand = 看小手怎么做，再照着做。
stray-touch = 你摸了{ $man }。
stray-place = 你把{ $man }放到了{ $square }。
due-touch = 刚才应该摸{ $man }。
due-place = 刚才应该把{ $man }放到{ $square }。
due-button = 刚才应该按“{ $button }”。
not-that-act = 这和题目要求的不一样，我们重新来。
other-wing = 那是{ NAME($tried) }，我们要的是{ NAME($asked) }。
written-as = 那是{ NAME($wing, form: "castle") }，记作{ $san }。
costs-a-right = { MOVE($played) }这一步动了{ NAME($role) }，它就再也不能易位了。
is-no-mate = { MOVE($played) }合乎规则，但不是将杀。
would-do = 走{ MOVE($san) }就行。
right-is-there = 易位权还在。
not-three-times = 这个局面还没有出现三次。
cited = （{ $article }）
rules-named = { $rules }：
is-reconstruction = 这是复原的规则。

mistake-rook-alone = 你只走了车。
mistake-king-step = 你的王只走了一格。
mistake-king-cannot-land = 你的王不能停在那里。
mistake-other-man = 你走的是{ NAME($role) }。
mistake-other-side = 这样走可以，但我们要的是另一边。
mistake-other-squares = 这样走可以，但我们要让棋子停在别的格子上。
mistake-not-ordinary = 那是王的特殊走法，这里要的是普通的一步。
mistake-other-square = 走{ NAME($role) }是对的，但要换一个格子。
mistake-wrong-twin = 别动那个{ NAME($role) }，要走别的棋子。
mistake-wrong-man = 先别动{ NAME($role) }，要走别的棋子。
mistake-other-promotion = 格子对了，但兵要升变成别的棋子。
mistake-pawn-alone = 你只走了兵。先让王跳跃，再选择兵的那一步。
hint-mate = 现在找一找将杀。
hint-role = 现在要走{ NAME($role) }。
how-to-castle = 要易位，就把王朝车的方向走{ $count ->
        [2] 两
        [3] 三
       *[other] { $count }
    }格。
how-onto-rook = 在这里，易位的方法是把王放到自己的车上。
how-choose-squares = 在这里，先把王走到它要去的格子，再给车选格子。
how-to-leap = 在这里，王要跳跃：直接把它放到新的格子上。

plainly-king-moved = 你的王动过了，不能再易位了。
plainly-rook-moved = 那个车动过了，不能用它易位。
plainly-no-rook = 那边没有车。
plainly-not-allowed = 那边不能易位。
plainly-blocked = { NAME($role) }挡住路了。
plainly-in-check = { NAME($role) }在将军。先保护好王。
plainly-through-check = { NAME($role) }在攻击王要经过的格子。
plainly-into-check = { NAME($role) }在攻击王要停的格子。
plainly-unsafe = 这样你的王会被将军。
plainly-cannot-go = { NAME($role) }不能走到那里。

shown-move = 棋盘上的演示：{ $man }走到{ $square }再走回来。

how-to-mark = 点一下格子就能标记，再点一下就取消。
marked-so-far = 已标记：{ NAME($squares, list: "commas") }。
some-missing = 还有格子没标出来。
some-wrong = 至少有一个格子标错了。
squares-safe = 只有王自己用到的格子必须安全：{ $squares }。
squares-empty = 王和车要用到的每一格都必须空着：{ $squares }。
squares-landing = 棋子会停在{ $squares }。
squares-reached = 王能到{ $squares }。
squares-none-open = 王用这种走法，哪一格也到不了。

time-standard = 这是慢棋比赛。
time-rapid = 这是快棋比赛，没有裁判在旁边看着。
time-blitz = 这是超快棋比赛，没有裁判在旁边看着。
opponent-replies = { NAME($side) }走了一步棋，然后才叫裁判。
ask-stands = 按照{ NAME($code, form: "rules") }，裁判会怎么做？
option-goes-back = 易位要退回去
option-stands = 易位有效

easy-ask-can = 你现在能易位吗？
easy-ask-castle = 易位吧！
easy-king-came-back = 你的王走开过，又回来了。
easy-rook-came-back = 你的车走开过，又回来了。
easy-other-rook-moved = 有一个车动过了。角上的车没动过。
easy-earlier-check = 你的王以前被将军过，但从没动过。
plainly-allowed = 你可以易位，没有什么拦着你。

can-castle = { $wing ->
        [none] { NAME($side) }可以走{ MOVE($san) }。
       *[other] { NAME($side) }可以在{ NAME($wing) }易位。
    }
cannot-castle = { $wing ->
        [none] { NAME($side) }不能走{ MOVE($san) }，因为{ $reason }。
       *[other] { NAME($side) }不能在{ NAME($wing) }易位，因为{ $reason }。
    }
right-because = 对了：{ $sentence }
wrong-because = 不太对：{ $sentence }

because-blocked = { $men }挡住了路
because-in-check = 王正被{ $attackers }将军
because-through-check = 王要经过{ $square }，而{ $attackers }正攻击着那一格
because-into-check = 王要停在{ $square }，而{ $attackers }正攻击着那一格
because-into-uncovered-check = 这样一走，就没有棋子挡着{ $attackers }了，王到了{ $square }会被将军
because-attacks-enemy = 走完以后{ $own }会攻击{ $enemy }，而这套规则不允许这样
because-step-one-needed = 王必须先向前走一格
because-king-moved = 王已经动过了（{ MOVE($san) }）
because-castled = 王已经易过位了（{ MOVE($san) }）
because-rook-moved = 那个车已经动过了（{ MOVE($san) }）
because-rook-captured = 那个车被吃掉了（{ MOVE($san) }）
because-leap-used = 王已经用掉了唯一的一次跳跃（{ MOVE($san) }）
because-king-not-home = 王不在原位
because-no-rook = { $square }格上没有车
because-no-right-in-setup = 王或那个车之前动过了
because-no-leap-in-setup = 王之前已经失去了跳跃权
because-rival-castled = 对方已经易位了（{ MOVE($san) }），而这个排局只允许其中一方易位
