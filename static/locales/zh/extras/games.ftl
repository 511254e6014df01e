game-of = 第{ $number }盘，共{ $total }盘
first-games = 前{ $limit }盘，共{ $total }盘
switch-drops-moves = 按这套规则，对局不会走成这样，所以只保留了局面。换回原来的规则就能看到着法。
switch-does-not-fit = 按“{ $rules }”规则，不会出现这个局面。

moment-right-lost = { MOVE($san) }：{ NAME($side) }失去一项易位权或跳跃权。
moment-barred = 第{ $number }回合：因为有格子受攻击，{ NAME($side) }不能走{ MOVE(NAME($moves)) }。
moment-before-castle = { NAME($side) }就要走{ MOVE($san) }了。
legend-castles = 易位
legend-bars = 暂时阻止易位
legend-loses = 失去易位权

two-alphabets = 按{ $languages }的棋子字母来读，这些着法是不同的对局。请把letters设为{ NAME($tags, list: "or") }。
move-foreign-letter = 无法识别{ $san }：{ $letter }不是{ $language }的棋子字母。请使用{ $known }。
note-letters = 棋子字母是按{ NAME($languages, list: "or") }读取的。
note-english-assumed = { $san }已按英语的棋子字母来读。在{ $language }里它是另一步棋；要这样读，请把letters设为{ $tag }。
note-descriptive = 着法是按英语描述式记谱法读取的。
language-de = 德语
language-nl = 荷兰语
language-fr = 法语
language-es = 西班牙语
language-it = 意大利语
language-pt = 葡萄牙语
language-pl = 波兰语
language-cs = 捷克语
language-hu = 匈牙利语
language-ru = 俄语

note-variation-stopped = 有一个变着从“{ $text }”起走不下去，这部分已保留为注释。
note-too-many-variations = 变着超过了{ $limit }个半回合，后面的已保留为注释。
