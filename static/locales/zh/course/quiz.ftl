quiz = 王车易位测验
question-of = 第{ $number }题，共{ $total }题
follow-up = 附加题，不计分
practice = 额外练习
see-result = 查看成绩
to-result = 返回成绩
new-quiz = 新测验

score = { $total }道题，你答对了{ $correct }道。
to-review = 需要复习
undecided = 还不确定
mastered = 已经掌握
not-asked = 这次没考
nothing-to-review = 没有需要复习的。真棒！
nothing-to-review-so-far = 这次考到的内容都不用复习。
start-from-the-start = 从这些回答还看不出你会了什么。最好从入门小课开始。
follow-up-offer = 谁都会不小心出错。再做几道题，就能看出你是不是真的懂了。这些题不影响得分。
follow-up-accept = 出题吧
follow-up-decline = 不用了
follow-up-later = 再做几道题看看
practise = 练习这些
lesson-link = 课程：{ $lesson }
for-teacher = 显示要交给老师的成绩码
copy = 复制
copied = 已复制
copy-failed = 这个页面不能自动复制。请把成绩码抄下来，或者自己复制。

bad-count = count的值是“{ $value }”，但它必须是1到200的整数。
too-many-questions = 一个测验最多有200道题，这个却有{ $count }道。
question-left-out = 第{ $number }题已略去。
question-without-position = 这道题没有局面。请给它设置fen或pgn，或者把对局写成它的文本内容。

review = 王车易位复习
due-today = 今天要复习{ $count }项
nothing-due = 今天没有要复习的。
nothing-learnt-yet = 先学一课，或者做一次测验吧。学过的内容会回到这里让你复习。
next-review = { $count ->
        [1] 下次复习在明天。
       *[other] 下次复习在{ $count }天以后。
    }
add-to-calendar = 添加到我的日历
weak-spots = 练习我的弱项
easy-quiz = 做简单测验
needs-practice = 还要多练
right-this-time = 这次答对了
minutes = { $count }分钟
pause = 暂停
