lesson-through-check = 途中不能受攻击

lesson-through-check_cross = 你没有被将军，g1也很安全。还会有什么问题呢？
    .then = 王不能从受攻击的格子冲过去。王经过的那一格正好是车要停的地方，所以易位时，车也不会停到受攻击的格子上。

lesson-through-check_three = 把王的路线想成过河时踩的几块石头。
    .hint = 王从哪里出发，经过哪里，停在哪里？

lesson-through-check_mend = a6的象不一定能坏你的事。
    .hint = 在a6和f1之间的斜线上挡一个棋子。
    .then = 你只是要等一等。只要攻击被挡住了，或者消失了，你就能易位。

lesson-through-check_spot = 你执黑棋。攻击你的棋子可能离得很远。
    .hint = 顺着通到f8的斜线看。

lesson-through-check_d8 = 你的王和两个车都没动过。检查一下王在两边的路线。
    .hint = d1的白车顺着直线，能一直看到头。
    .then = d1的车守着d8，所以只能在王翼易位。

lesson-through-check_d1 = 现在轮到白方左右看看了。
    .hint = 王往一边要经过d1，往另一边要经过f1。

lesson-through-check_last-rook = 白方王翼的车动过了。a1的车从没动过。
    .hint = 王要经过哪一格？
    .then = 光有易位权还不够，路上也必须安全。

lesson-through-check_stop = 还记得象的那一招吗？现在你可以自己用了。
    .hint = 用象瞄准f8。
    .then = 黑王只好在中间等着了。
