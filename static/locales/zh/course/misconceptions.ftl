misconception-wrong-landing =
    .truth = 王走两格，车停在王经过的那一格。
    .belief = 把王或车放错格子

misconception-king-return-restores =
    .truth = 王动过就不能易位，走回原位也不行。
    .belief = 以为王回到原位就能易位

misconception-rook-return-restores =
    .truth = 只有从没动过的车才能易位。
    .belief = 以为角上的车都能易位

misconception-one-rook-ends-both =
    .truth = 一个车动了，另一个车还能易位。
    .belief = 以为动了一个车，两边就都不能易位了

misconception-only-kings-path =
    .truth = 王和车中间的每一格都必须空着。
    .belief = 以为只要王的路线空着就行

misconception-out-of-check-allowed =
    .truth = 被将军时不能易位。
    .belief = 以为被将军时可以易位

misconception-through-check-allowed =
    .truth = 王不能经过受攻击的格子。
    .belief = 以为王可以经过受攻击的格子

misconception-into-check-allowed =
    .truth = 王不能停在会被将军的格子上。
    .belief = 没注意王在落点会被将军

misconception-pinned-cannot-attack =
    .truth = 被牵制的棋子照样能攻击。
    .belief = 以为被牵制的棋子不能攻击

misconception-attacked-rook-forbids =
    .truth = 车受到攻击也可以易位。
    .belief = 以为车受攻击就不能易位

misconception-attacked-rook-path-forbids =
    .truth = 车可以经过受攻击的格子。
    .belief = 以为b1或b8受攻击就不能易位

misconception-earlier-check-forbids =
    .truth = 以前被将军过，也照样可以易位。
    .belief = 以为被将军过就不能易位

misconception-mixes-notation =
    .truth = O-O是王翼易位，O-O-O是后翼易位。
    .belief = 分不清O-O和O-O-O

misconception-misreads-board =
    .truth = 对方的每个棋子都要看：位置差一点，答案就可能不同。
    .belief = 看错哪些格子受攻击

misconception-rook-first-allowed =
    .truth = 要先摸王。先摸车，可能就不能易位了。
    .belief = 以为可以先摸车

misconception-illegal-castle-binds-nothing =
    .truth = 易位不合规则时，只要王能走，就必须走王。
    .belief = 以为违规易位之后可以随便改走

misconception-diagram-is-position =
    .truth = 易位权也相同，才算重复局面。
    .belief = 判断重复局面时不考虑易位权

misconception-cannot-be-prevented =
    .truth = 攻击王的路线，就能阻止易位。
    .belief = 不知道怎样阻止易位

misconception-cannot-give-check =
    .truth = 易位可以将军，甚至可以将杀。
    .belief = 以为易位时不能将军

misconception-always-modern =
    .truth = 在别的时代、别的地方，王的特殊走法不一样。
    .belief = 以为规则一直和今天一样

misconception-home-squares-in-960 =
    .truth = 在Chess960里，王和车开始时在哪里，就从哪里易位。
    .belief = 以为Chess960也要从平常的格子易位

misconception-always-assumed =
    .truth = 在排局里，如果能证明易位权已经没了，就不能易位。
    .belief = 以为排局里总是可以易位
