part-rule = 基本规则
part-at-the-board = 实战对局
part-beyond = 拓展

course = 王车易位课程
contents = 目录
step-of = 第{ $number }小节，共{ $total }小节
answers = 选项
feedback = 反馈
clue-of = 证明：第{ $number }条，共{ $total }条
previous-clue = 上一条线索
next-clue = 下一条线索
check = 检查
next = 继续
skip = 跳过
back = 返回
show-me = 看答案
read-aloud = 朗读
sounds = 音效
your-name = 你的姓名
start-with = 开始：{ $lesson }
continue-with = 继续：{ $lesson }
hint = 提示：{ $hint }

lesson-done = 这一课学完了！
course-done = 你学完了全部课程！
lesson-end = 这是最后一个小节。
first-try = { $total }道题里，你一次就答对的有{ $correct }道。
steps-solved = 共{ $total }个小节，已完成{ $done }个。
lessons-done = 共{ $total }课，已学完{ $done }课
remember = 记住
do-skipped = 试试跳过的小节
next-lesson = 下一课：{ $lesson }
start-again = 重新开始

clear-progress = 清除我的进度
really-clear = 要永久清除吗？
yes-clear = 是的，清除
keep-progress = 不，保留
not-saved = 这里不能保存你的进度，不过你可以接着学。
unknown-topic = 没有名为“{ $topic }”的课程。请使用{ NAME($known, list: "or") }。

to-path = 儿童入门小课：{ $done }/{ $total }
map = 地图
map-step = 第{ $number }关
map-step-won = 第{ $number }关，已得到星星
stars-won = 一共{ $total }颗星，你得到了{ $done }颗。
go-on = 继续
to-certificate = 我的证书
path-done = 你做到了！星星全是你的啦。
certificate = 证书
certificate-deed = 我会王车易位啦！
certificate-rule = 王和车都没动过。路上没有棋子。王的起点、途中和终点都安全。
print-certificate = 打印

lesson-file-line = { $file }，第{ $line }行：

real-game = 在实战中易位
level-numbered = 第{ $level }级
level-of-opponent = 电脑级别
play-as = 执{ NAME($side, form: "adjective") }棋
about-levels = 第1级的电脑会让着你。到了第2级和第3级，它会想办法不让你易位。

someone-else = 换一位同学
i-am-not = 我不是{ $name }
who-are-you = 你是谁？
another-name = 其他姓名
nameless-pupil = 学生{ $number }
pupil-done = 已完成
mend-name = 改正姓名
