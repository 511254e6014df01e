exam-about = 你是裁判。请观看每个案例，作出裁决。正确率达到{ $pass_mark }%就算通过。只考规则有明确规定的情况。
exam-choose = 用哪套规则？
exam-under = 裁判考试：{ NAME($code) }
exam-replay = 再看一遍
exam-clock-alone = { NAME($side) }没走棋就按了钟。
exam-no-clock-yet = 还没有按钟，所以这步棋尚未完成，不予处罚。
exam-claims-at-once = { NAME($side) }还没走棋，就把你叫了过来。
exam-goes-on = { NAME($side) }应了一步，双方又各走了{ $count }步。这时才有人叫你。

exam-ask-duty = { NAME($side) }现在必须怎么做？
exam-ask-penalty = 应当怎样处罚？
exam-ask-second-penalty = { NAME($side) }在这盘棋里已经因违规着法受过处罚。这次应当怎样处罚？
exam-ask-stands = 这步易位应当怎样处理？

exam-must-castle = 只能在那一边易位
exam-must-move-king = 走王，怎么走都可以
exam-must-move-rook = 走那个车
exam-any-move = 走任何合乎规则的棋
exam-move-is-made = 什么都不用做：这步棋已经走出
exam-no-penalty = 不处罚
exam-one-minute = 给对手加1分钟
exam-two-minutes = 给对手加2分钟
exam-game-lost = 判负
exam-tell = 告诉{ NAME($side) }：“{ $ruling }”
exam-second-offence = 这是你第二次走出违规着法，所以这盘棋判你输。

exam-passed = 已通过
exam-not-passed = 还没通过
exam-score = { $total }次裁决中，有{ $correct }次正确。答对{ $needed }次才能通过。
exam-no-title = 这只是练习，不授予任何称号或证书。

exam-article-4-2-1 = 轮到走棋的一方，事先声明后可以摆正棋子。
exam-article-4-3-1 = 棋手摸了己方棋子，必须走其中最先摸到且能走的那个。
exam-article-4-4-1 = 棋手先摸王再摸车，只要合乎规则，就必须在那一边易位。
exam-article-4-4-2 = 棋手先摸车再摸王，这一步就不得在那一边易位，必须走最先摸到且能走的棋子。
exam-article-4-4-3 = 棋手先摸王再摸车，但这样易位不合规则，就必须用王另走一步。如果王无棋可走，可以走任何合乎规则的棋。
exam-article-4-7 = 棋手走了合乎规则的一步，手一离开棋子，棋子就必须留在那一格。
exam-article-4-7-2 = 王放到易位的格子上并松手以后，就必须走完这步易位。如果易位不合规则，只要王能走，就必须用王另走一步。
exam-article-4-8 = 棋手一旦为了走棋而摸子，便不能再就对手违反摸子走子规则提出申诉。
exam-article-5-1-1 = 只要着法合乎规则，并且遵守了摸子走子的规则，将杀就立即结束对局。是否用单手走棋，不影响这个结果。
exam-article-7-5-1 = 按钟以后，一步棋才算完成。如果是违规着法，要恢复到之前的局面；摸过的棋子只要能走，就必须走它。
exam-article-7-5-2 = 兵到了底线，没换棋子就按钟，属于违规着法。这个兵要变成后。
exam-article-7-5-3 = 没走棋就按钟，按违规着法处罚。
exam-article-7-5-4 = 用双手走一步棋并按钟，按违规着法处罚。
exam-article-7-5-5 = 棋手第一次完成违规着法时，给对手加2分钟，快棋和超快棋加1分钟。第二次则判负，除非对手不可能将杀。
exam-article-A-5-2 = 在快棋或超快棋中，如果没有足够的裁判监督对局，违规着法只能在对手走棋之前纠正。

exam-article-9A = 棋手把棋子放到空格上并松手以后，这步棋就不能更改。
exam-article-9C = 棋手把王放到易位的格子上并松手以后，这步易位就不能更改。
exam-article-10B = 棋手像要走棋那样拿住一个棋子，只要它能走，就必须走它。
exam-article-10I1 = 棋手先摸王，或者同时摸王和车，可以易位。如果易位不合规则，就必须走王；如果王不能走，可以走任何合乎规则的棋。
exam-article-10I2 = 棋手先摸车，就不得用它易位；只要这个车能走，就必须走它。
exam-article-11A = 违规着法如果是任何一方最近十步棋中的一步，就要退回去。超过十步，该着法有效。
