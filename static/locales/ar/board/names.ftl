### Added forms: .king, .rook and .pawn are that owner's man, .for is the side after the preposition ل,
### and a man's .yours has the suffix "your". Every man is masculine, and every name is definite.

you = أنت
    .king = ملكك
    .rook = رخّك
    .pawn = بيدقك
    .for = لك
white = الأبيض
    .king = الملك الأبيض
    .rook = الرخ الأبيض
    .pawn = البيدق الأبيض
    .for = للأبيض
black = الأسود
    .king = الملك الأسود
    .rook = الرخ الأسود
    .pawn = البيدق الأسود
    .for = للأسود

kingside = جناح الملك
    .title = جناح الملك
queenside = جناح الوزير
    .title = جناح الوزير

fide = الاتحاد الدولي
uscf = الاتحاد الأمريكي
uscf-variation = الاتحاد الأمريكي (الصيغة البديلة)

piece = { NAME($role) } { NAME($color) }
man-on = { NAME($role) } على { $square }
moment-start = في البداية
moment-after = بعد { MOVE($san) }

king = الملك
    .yours = ملكك
queen = الوزير
    .yours = وزيرك
rook = الرخ
    .yours = رخّك
bishop = الفيل
    .yours = فيلك
knight = الحصان
    .yours = حصانك
pawn = البيدق
    .yours = بيدقك
fers = الفرزان
    .gait = الفرزان هو الوزير القديم. يتحرك مربعًا واحدًا فقط قطريًا.
alfil = الفيل القديم
    .gait = الفيل القديم يقفز مربعين قطريًا، لا أكثر ولا أقل.
archbishop = الأسقف
    .gait = الأسقف يتحرك مثل الفيل أو مثل الحصان.
chancellor = المستشار
    .gait = المستشار يتحرك مثل الرخ أو مثل الحصان.
classic-knight = الحصان
    .gait = هذا الحصان يقفز كالمعتاد. ويمكنه أيضًا أن يقفز ثلاثة مربعات ثم اثنين جانبًا، لكن دون أسر.
modern-knight = الحصان
    .gait = هذا الحصان يقفز كالمعتاد. ويمكنه أيضًا أن يقفز ثلاثة مربعات في خط مستقيم أو مربعين قطريًا، لكن دون أسر.
elephant = فيل الحصار
    .gait = فيل الحصار يقفز مربعًا أو مربعين قطريًا، أو ثلاثة في خط مستقيم.
mameluk = المملوك
    .gait = المملوك يخطو مربعًا واحدًا في خط مستقيم، أو يقفز ثلاثة مربعات ثم واحدًا جانبًا.
dragon = التنين
    .gait = التنين يخطو مربعًا واحدًا قطريًا، ثم يمكنه أن يواصل مبتعدًا مثل الرخ.
griffin = الغريفين
    .gait = الغريفين يخطو مربعًا واحدًا في خط مستقيم، ثم يمكنه أن يواصل مبتعدًا مثل الفيل.
champion = البطل
    .gait = البطل يقفز مربعًا أو مربعين في خط مستقيم، أو مربعين قطريًا.
wizard = الساحر
    .gait = الساحر يخطو مربعًا واحدًا قطريًا، أو يقفز ثلاثة مربعات ثم واحدًا جانبًا.

piece-letters = م و ر ف ح ق ش ت ص غ ك س
move-aloud = تبييت طويل|تبييت قصير|يأسر|كش|كش مات|يُرقّى إلى|ملك|وزير|رخ|فيل|حصان|{ archbishop }|{ chancellor } أو { champion }|{ dragon }|{ elephant }|{ griffin }|{ mameluk }|{ wizard }
in-notation = { MOVE($text) }

list-and = { $first }، و{ $next }
    .last = { $first } و{ $next }
list-or = { $first }، أو { $next }
    .last = { $first } أو { $next }
list-commas = { $first }، { $next }
list-semicolons = { $first }؛ { $next }
list-sentences = { $first } { $next }
