file-too-large = “{ $name }”超过了1 MB文本的上限。
file-not-read = 无法读取“{ $name }”。请检查网络后重试。

fetch-game = 从{ $host }获取对局
fetch-puzzle = 从{ $host }获取谜题
fetch-study = 从{ $host }获取研讨
fetch-earlier = 在{ $host }继续找
fetch-waiting = 正在连接{ $host }……
fetch-user = 你在chess.com的用户名
fetch-bad-user = 请输入你的用户名。里面只能有英文字母、数字、“-”和“_”。
fetch-no-user = chess.com上没有叫{ $name }的棋手。
fetch-not-theirs = { $name }公开的对局里没有这盘棋。刚下完的棋可能还查不到。
fetch-not-recent = 我们找过的那几个月里没有这盘棋。
fetch-private = { $host }没有公开这个内容。
fetch-missing = { $host }的这个链接里没有公开的内容。
fetch-busy = { $host }收到的请求太多了。请等一分钟再试。
fetch-slow = 等了太久，{ $host }还是没有回应。
fetch-large = { $host }发来的内容太大了。
fetch-failed = 我们没能从{ $host }获取内容。请检查网络。
fetch-behind = 这盘棋还没下完，所以lichess没有给出最后三步。

pgn-on-lichess = 你也可以粘贴着法：打开这盘棋的分析棋盘，选择“Share & export”（分享和导出），再复制PGN。
pgn-on-chess-com = 你也可以粘贴着法：打开这盘棋，选择“Share”（分享），再选“PGN”，把它复制下来。
pgn-of-study = 你也可以把它粘贴过来：在研讨里选择“Share & export”（分享和导出），再选“Study PGN”（研讨PGN）。
pgn-of-puzzle = 谜题没有PGN可以复制，不过它取自一盘棋，那盘棋有PGN：点开那盘棋的链接，再选择“Share & export”（分享和导出）。
