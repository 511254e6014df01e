lesson-rights = 易位权

lesson-rights_king-walk = 每盘棋开始时，你都有易位的权利，叫作易位权。来看看它有多容易失去。
    .ask = 把王走到e2，再走回e1。
    .then = 一切看起来都和刚才一样。真的一样吗？

lesson-rights_king-back = 你的王又回到了家，路上也没有棋子。
    .then = 光看棋盘还不够，以前发生过的事也算数。

lesson-rights_king-away = 这个王走到了d1。两个车都没动过。
    .hint = 两种易位都要用到哪个棋子？
    .then = 王只能从原位易位。只要走一步，两边就都不能易位了。

lesson-rights_rook-back = 现在你执黑棋。你的车从a8走到b8，又回来了。
    .then = 车也一样，走回原位也没用。

lesson-rights_other-rook = 先别放弃，你有两个车呢！
    .hint = 哪个车从没动过？
    .then = 动了一个车，只影响它那一边。

lesson-rights_captured = 你可以让对手易不了位。顺着你的象所在的大斜线看一看。
    .ask = 吃掉一个车。
    .hint = 从g7顺着黑格看过去。
    .then = 白方再也不能在后翼易位了。那一边的车没了。

lesson-rights_replaced = 黑方吃掉了你在h1的车。你的另一个车绕过来吃掉了象，所以角上又有车了。
    .then = 只有开局时就在那个角上的车才行。

lesson-rights_promoted = 你的兵变成了一个新的车，这个车走到了h8。你的王从没动过。
    .hint = 有一个车整盘棋都待在自己的角上。
    .then = a8原来的那个车可以易位。升变来的车永远不行。

lesson-rights_once = 白方忙活了一阵，现在王在e1。
    .hint = 看看白方的第四步。
    .then = 易位算是王走了一步，所以每盘棋只能易位一次。

lesson-rights_keep = 将军！先想一想，别急着拿王。
    .hint = 在象和你的王中间挡一个棋子。
    .then = 将军解除了，你以后还能易位。

lesson-rights_force = 教你一个给对手添麻烦的小妙招。
    .ask = 和对方兑后，让黑王不得不动。
    .hint = d线完全敞开了。
    .then = 黑王吃了回来，这盘棋它再也不能易位了。
