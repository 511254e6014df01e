lesson-clear-path = 把路让开

lesson-clear-path_crowded = 为什么不在第一步就易位呢？
    .then = 王和车中间的每一格都必须空着。

lesson-clear-path_blockers = 你的王翼挤着两个棋子。现在看看另一边。
    .hint = 看看王和a1的车中间的每一格。
    .then = 这边三个，那边两个。所以在王翼易位往往更快。

lesson-clear-path_clear = 你的马已经出来了。只剩一个棋子还挡着路。
    .ask = 先走象，再易位。
    .hint = g3的兵给象开了一扇门。
    .then = 有棋子挡路，只是要等一等。你以后还能易位。

lesson-clear-path_black-empty = 你执黑棋，正在提前做打算。
    .hint = 不光是王，车也需要空位。

lesson-clear-path_b8 = 你的象和后都已经出来了。
    .hint = 看王的路线，也要看车的路线。
    .then = 王不会到b8，但车必须经过那里。

lesson-clear-path_b1 = 现在白方遇到了同样的麻烦。
    .hint = 你的王和a1的车中间，谁还待在家里？
    .then = b1空出来，车就能过去了。

lesson-clear-path_enemy = 一个白马跳到了g8。你的王能在易位时顺便吃掉它吗？
    .then = 易位不能吃子，也不能跳过对方的棋子。

lesson-clear-path_ready = 沿着你的底线，往左看看，再往右看看。
    .hint = 王和车中间的棋子都走开了吗？
