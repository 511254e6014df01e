opponent-to-move = 电脑执{ NAME($side, form: "adjective") }，现在轮到它走。
opponent-waits = 你回看的时候，电脑会等着。回到最后一步就能接着下。
let-opponent-move = 让电脑走
draw-by-repetition = 同一局面出现了三次。这盘棋是和棋。
draw-by-fifty-moves = 连续五十回合没有吃子，也没有走兵。这盘棋是和棋。
draw-by-dead-material = 双方剩下的棋子都不够将杀对方。这盘棋是和棋。
draw-is-modern = 这是今天的规则，我们用在这里，好让对局能够结束。

goal-castle = 你的目标：完成王车易位。
goal-reached = 你在第{ $number }回合完成了易位。真棒！你可以接着下，也可以回头看看。
goal-lost = 这盘棋你不能再易位了。点“撤销”可以再试一次。
goal-too-late = 你还没易位，对局就结束了。
review-help = 选一个时刻，在棋盘上看看。
moment-passed-up = 第{ $number }回合：{ NAME($side) }本来可以走{ MOVE(NAME($moves, list: "or")) }
new-game = 新下一盘
opponent-plays = { $side ->
        [white] 电脑执白。
       *[black] 电脑执黑。
    }
