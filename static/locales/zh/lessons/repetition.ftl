lesson-repetition = 是同一个局面吗？

lesson-repetition_dance = 同一个局面出现三次，棋手就可以要求判和。我们来让一个局面再次出现。
    .ask = 把马走到f3，再走回g1。
    .then = 这是这个局面第二次出现。

lesson-repetition_third = 两个马又出去跳了一圈，回到了原位。
    .hint = 数一数，这个局面在轮到白方走时出现过几次。

lesson-repetition_rook-dance = 你执黑棋，现在可以易位。不过，先让你的车跳个舞吧。
    .ask = 把车走到g8，再走回h8。
    .then = 每个棋子都回到了刚才的位置。

lesson-repetition_different = 看起来一模一样。可局面真的一样吗？
    .then = 少了一个易位权，所以这算新的局面。

lesson-repetition_blocked = 这里你的象挡着路，本来就还不能易位。
    .ask = 把车走到g1，再走回h1。
    .then = 这也是新的局面。要看的是有没有易位权，哪怕暂时还用不上。

lesson-repetition_miles = 1986年，蒂尔堡。你是托尼·迈尔斯，对手是阿纳托利·卡尔波夫。你的王和两个车都没动过。
    .ask = 把车走到a4，再走回a8。
    .then = 接着，两位棋手又这样来回走了一遍。

lesson-repetition_karpov = 卡尔波夫走完第22、24和26步时，看到的都是这个画面。他要求判和。
    .hint = 这三次，黑方的易位权都一样吗？
    .then = 卡尔波夫的要求不成立，他还被扣了几分钟的时间。不过两人最后还是同意和棋了。

lesson-repetition_claim = 迈尔斯本来可以合乎规则地要求判和，只要把自己的下一步棋告诉裁判就行。
    .ask = 走出那步真正让局面第三次出现的棋。
    .hint = 黑方第22和第24回合走了什么？
    .then = 车每次到a4时，都已经不能易位了。所以这三次才是真正相同的局面。
