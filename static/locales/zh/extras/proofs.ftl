proof-needs-standard = 有关易位的证明只适用于标准国际象棋，而这个局面用的是{ $rules }。

castle-of = { NAME($side, form: "whose") }{ NAME($wing, form: "castle") }
any-man-on = { NAME($squares, list: "or") }格的棋子

assumed = 我们假定可以：没有找到这个王或车动过的证据。
assumed-without-king = 我们假定可以。棋盘上少了一个王，所以推不出前面的着法。
assumed-without-game = 我们假定可以：没有找到不能易位的证据。不管能不能易位，任何对局都走不成这个局面。
assumed-but-excludes = 我们假定可以：没有找到不能易位的证据。但这样一来，{ $others }就不行了。
obstacle-rival-castled = 对方已经易位了（{ MOVE($san) }），在这道排局里，这个易位就不行了。
    .headline = 再也不行了：对方已经易位了（{ MOVE($san) }），在这道排局里，这个易位就不行了。
assumed-with-en-passant = 只有上一步是兵从{ $from }走两格到{ $to }，这个易位才有可能；那样的话，就可以用吃过路兵的走法吃掉那个兵。按照惯例，只有能证明兵走了两格，才允许这样吃。

proof-suppose = 如果{ NAME($side) }可以在{ NAME($wing) }易位，那么{ $men }就从没动过。上一步是{ NAME($last) }走的，试着把那一步退回去。
proof-nothing-else-moves = 这一步不可能是{ NAME($side) }别的棋子走的。
proof-nothing-captured = { NAME($enemy) }的16个棋子都还在，所以上一步没有吃子。
proof-pawns-took-all = { NAME($enemy) }的16个棋子少了{ $count }个。少掉的棋子一定全是{ NAME($side, form: "whose") }兵吃的，不然这些兵走不到现在的位置。
proof-no-square = 上一步走的不是{ NAME($men, list: "or") }：找不到可以出发的格子。
proof-back-into-check = 把{ NAME($men, list: "or") }退回一步，就成了轮到{ NAME($side) }走，{ NAME($enemy) }却正被将军。这是不可能的。
proof-too-few-missing = 如果上一步走的是{ NAME($men, list: "or") }，就需要更多的吃子或升变，可是少掉的棋子没有那么多。
proof-too-few-missing-or-check = 如果上一步走的是{ NAME($men, list: "or") }，就只有两种情况。一种需要更多的吃子或升变，可是少掉的棋子没有那么多。另一种是轮到{ NAME($side) }走，{ NAME($enemy) }却正被将军，这也不可能。
proof-check-from-nowhere = 你可以把{ NAME($men, list: "or") }退回一步。但那时{ NAME($side) }正被将军，而{ NAME($enemy) }不可能走出这样的将军。
proof-no-move-before = 你可以把{ NAME($men, list: "or") }退回一步。但那样就找不到{ NAME($enemy) }在这之前能走的棋了。
proof-soon-stuck = 你可以把{ NAME($men, list: "or") }退回一步。但不管怎么试，最多退{ $count }步就退不下去了。
proof-no-history = 把{ NAME($men, list: "or") }退回一步，就会得到一个不可能的局面：要保住这个易位权，怎么下都下不成那样。
proof-soon-no-history = 你可以把{ NAME($men, list: "or") }退回一步。但最多退{ $count }步，就会得到一个不可能的局面：要保住这个易位权，怎么下都下不成那样。
proof-conclusion = 所以王或车一定动过。{ NAME($side) }不能在{ NAME($wing) }易位。

proof-suppose-both = 假设{ $rights }都可以走，那么标出的棋子就从没动过。
proof-take-back = 上一步是{ NAME($last) }走的，试着把那一步退回去。
proof-not-both = 所以{ $rights }不可能同时成立。

proof-suppose-unmoved = 如果{ NAME($side) }可以在{ NAME($wing) }易位，那么{ $men }就从没动过。
proof-still = 打叉的棋子也从没动过：它们是还在原位的兵，以及被关在里面的棋子。
proof-walls = { $squares }格的兵从没离开过自己的直线，所以没有棋子能沿着直线越过去。
proof-penned = { $men }不可能是从{ NAME($starts, list: "or") }出发的：标出的区域里外不通。
proof-way-is-closed = 画出的路线要经过{ $square }，而那里的棋子从没动过。
proof-way-gives-check = 画出的路线会在{ $square }将军，那样王就不得不让开。
proof-promoted = 已经没有合适的起始格留给{ $men }了，所以{ COUNT($men) ->
        [1] 它是兵升变来的。
       *[other] 它们都是兵升变来的。
    }
proof-some-promoted = 能留给{ $men }的起始格不够了，所以其中有{ $count }个是兵升变来的。
proof-no-pawn-to-spare = { $count ->
        [8] 但{ NAME($side) }的8个兵都还在，所以没有兵升变过。
       *[other] 但{ NAME($side) }的8个兵还剩{ $count }个，少掉的兵不够用。
    }
proof-no-way-to-promote = 但{ NAME($side) }少掉的兵，没有一个能先升变，再走到{ NAME($squares, list: "or") }。
proof-no-start = 从初始局面出发，{ $men }没有路能走到现在的位置。
proof-too-few-starts = { $men }只可能从{ NAME($starts, list: "or") }出发。这样就少了一个起始格。
proof-captures = { NAME($side, form: "whose") }兵要走到那些位置，至少得吃{ $count }次子。
proof-victims = { $count ->
        [0] 但{ NAME($side) }的16个棋子都还在。
       *[other] 但{ NAME($side) }的16个棋子只少了{ $count }个。
    }
proof-victims-aloof = { NAME($side) }的16个棋子少了{ $missing }个。但从{ NAME($starts, list: "or") }出发的棋子到不了那些兵吃子的地方。这样，能让它们吃的就只剩{ $count }个。
odd-number = 奇数
even-number = 偶数
proof-parity = 标出的棋子都不可能多花一步再回来：马每跳一次，格子的颜色就变一次，别的棋子又没有空间。所以白方走的步数是{ $white }，黑方走的步数是{ $black }。
proof-wrong-turn = 那就不可能轮到{ NAME($side) }走。

proofs = 这个排局里的易位
right-disproved = { $right }：已证明不行
right-assumed = { $right }：假定可以
rights-exclude = { $rights }：不能同时成立
right-cannot-be-kept = { $right }：FEN允许，但任何对局都不可能保留这个易位权
fen-in-doubt = 真实的对局能保留这些易位权吗？
proof-look-at = { $side ->
        [white] 现在看看白方的棋子。
       *[black] 现在看看黑方的棋子。
    }
proof-bishop-colour = 象始终走在同一种颜色的格子上。
proof-what-shuts = 记住：从未走动的棋子是穿不过去的；贴近将军不动之王的棋子，必须马上被吃掉。
proof-routes = 吃子最少的路线：{ $routes }。
proof-no-capture-left = 所以其他棋子都不可能吃过子。
