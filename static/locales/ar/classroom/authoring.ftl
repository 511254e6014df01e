steps-of-work = الكتابة، العرض، التوزيع، النتائج
tab-write = كتابة
tab-show = عرض
tab-give = توزيع
tab-results = النتائج

add-item = أضف إلى المجموعة
new-text = نص
new-board = رقعة للاستكشاف
new-question = سؤال تبييت
new-lesson = درس جاهز
import-study = استورد دراسة من lichess، أو ملف مباريات، أو رابط مجموعة
import-help = يصبح كل فصل أو مباراة خطوة، ويصبح الفصل التفاعلي «جِد النقلة».
paste-study = الصق الرابط، أو نص PGN
import = استيراد
chapter-left-out = استُبعد «{ $title }».
too-many-chapters = عدد المباريات هنا { $count }، وسعة المجموعة { $most }. لتأخذ واحدة منها، أضف رقعة واختر «من مباراة».
steps-added = أُضيفت { $count ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }.

task = ما يفعله التلاميذ
judged-tasks = البرنامج يستنتج الجواب
task-read = اقرأ واستكشف
task-play = جِد النقلة
task-fact = اختيار من متعدد
task-wings = في أي جناح يمكن التبييت؟
task-can = هل يمكن التبييت؟
task-why = لِمَ لا؟
task-right = هل حق التبييت باقٍ؟
task-castle = بيِّت
task-try = حاول التبييت، وانظر
task-mark-safe = حدّد المربعات التي يجب أن تكون آمنة
task-mark-empty = حدّد المربعات التي يجب أن تكون فارغة
task-mark-attackers = حدّد القطع المهاجمة
task-mark-blockers = حدّد القطع التي تسدّ الطريق
task-mark-landing = حدّد أين ستقف القطع
task-mark-destinations = حدّد أين يمكن أن يذهب الملك
task-stop = امنع التبييت
task-open = استعدّ للتبييت
task-keep = حافظ على حق التبييت
task-mate = حقّق كش مات
task-draw = هل يمكن طلب التعادل؟
task-duty = قرار الحَكَم
task-as-in-lesson = كما في الدرس الجاهز
which-castle = أي تبييت
either-wing = أي جناح
which-code = أي قواعد
which-incident = ماذا حدث
step-title = عنوان، إن شئت
step-text = نص لتلاميذك. كل سطر فقرة
step-ask = السؤال بكلماتك
step-hint = تلميح بعد محاولة خاطئة
step-then = كلمة ختامية
step-options = الإجابات. حدّد الصحيحة
option-number = الإجابة { $number }
option-is-the-right-one = الإجابة { $number } صحيحة
remove-option = احذف الإجابة { $number }
add-option = أضف إجابة
duplicate = تكرار
what-pupils-get = ما يراه التلاميذ
ask-find-move = جِد نقلة { NAME($side) }.

with-board = مع رقعة
mode-position = ترتيب
mode-game = من مباراة
mode-draw = أسهم ودوائر
mode-record = تسجيل الجواب
at-the-bottom = في الأسفل
side-to-move = صاحب الدور
pen-green = أخضر
pen-red = أحمر
pen-yellow = أصفر
pen-blue = أزرق
record-first-move = العب النقلة الصحيحة على الرقعة.
record-more = هذا هو الجواب. لتسلسل أطول، العب الرد والنقلة التالية.
record-wrong-move = العب نقلة خاطئة، واكتب ردّك عليها في الأسفل.
record-other-reply = أي نقلة أخرى هنا تحلّ محل بقية التسلسل.
take-back = تراجع عن آخر نقلة
add-reply = رد على نقلة خاطئة
reply-to-move = إن كانت نقلة التلميذ رقم { $number } هي { MOVE($san) }، فقل
word-on-move = بعد { MOVE($san) } في النقلة { $number }، قل
also-right = صحيحة أيضًا
remove-reply = احذف تعليقك على { MOVE($san) }

not-ready = غير جاهز
item-not-ready = العنصر { $number } غير جاهز.
item-unreadable = تتعذّر قراءة هذا العنصر. يبقى كما هو، ولا يصل إلى التلاميذ.
task-does-not-fit = هذه المهمة لا تناسب الوضعية. اختر غيرها.
fault-no-text = اكتب نصًا.
fault-no-question = اكتب السؤال.
fault-few-options = اكتب إجابتين على الأقل.
fault-no-right-option = حدّد الإجابة الصحيحة.
fault-no-board = هذه المهمة تحتاج إلى رقعة.
fault-no-moves = رتّب الوضعية. ثم اختر «تسجيل الجواب» والعبه.
fault-illegal-move = لا يمكن لعب النقلة المسجّلة { MOVE($san) } في هذه الوضعية. سجّل الجواب من جديد.
fault-no-castle-to-rule-on = ليس لصاحب الدور ملك ورخ يقرر الحَكَم بشأنهما.
fault-nothing-to-stop = لا شيء لمنعه: هذا التبييت مستحيل بعد أي نقلة.
fault-no-answer = لا يجد البرنامج جوابًا لهذه المهمة هنا. غيّر الوضعية أو المهمة.

copy-lesson = انسخ خطواته لتعدّلها
copy-lesson-help = يصل الدرس إلى التلاميذ كما هو. لتغيير كلماته أو وضعياته، انسخ خطواته إلى مجموعتك.
question-count = الأسئلة
seed = رقم الخلط
quiz-is-easy = سهل: قطع قليلة وكلمات قليلة، بلا رموز نقلات
seed-help = الرقم نفسه يعطي الصف كله الأسئلة نفسها. وإن تركته فارغًا حصل كل تلميذ على أسئلة خاصة به.
choose-a-topic = اختر موضوعًا واحدًا على الأقل.

paste-game = الصق FEN أو PGN، أو أفلت ملفًا هنا
open-game = افتح ملف pgn أو fen
read-as = اقرأه وفق
read-as-implied = استنتجه من النص
which-game = المباراة
game-help = انتقل إلى النقلة التي تريدها. تبدأ الخطوة من هناك.
next-moment = اللحظة المهمة التالية
no-moments = لا أحد يبيّت هنا، ولا أحد يفقد حق التبييت، ولا تهديد يمنع تبييتًا.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = الملف { $name } ليس نصيًا. احفظ المباريات بصيغة PGN، ثم افتحها.
file-not-fetched = تعذّر جلب { $name } من هذا الموقع. تحقق من الشبكة، وأعد المحاولة.
set-opened = فُتح { $name }.
set-not-opened = لم يُفتح { $name }، ومجموعتك كما كانت.
kept-set-unreadable = يتعذّر فتح مجموعة محفوظة في هذا المتصفح، وقد تُركت كما هي.
set-not-kept = لا يستطيع هذا المتصفح الاحتفاظ بما يلي: { $sets }. استعمل «حفظ المجموعة» لكل منها قبل أن تغادر.
set-in-quotes = «{ $title }»

your-set = مجموعتك
your-sets = مجموعاتك
set-title = العنوان
title-example = الأسبوع 1
set-without-title = المجموعة { $number }، بلا عنوان
set-unreadable = المجموعة { $number }، يتعذّر فتحها
new-set = مجموعة جديدة
open-set = فتح مجموعة
save-backup = نسخ احتياطي للكل
open-backup = فتح نسخة احتياطية
no-backup = لا نسخة احتياطية بعد. قد يمسح المتصفح مجموعاتك ونتائجك.
last-backup = آخر نسخة احتياطية: { $day }
backup-restored = أُضيفت النسخة الاحتياطية إلى ما كان لديك.
backup-damaged = النسخة الاحتياطية تالفة أو ناقصة.
save-set = حفظ المجموعة
delete-set = حذف المجموعة
really-delete-set = هل تحذف هذه المجموعة ونتائجها نهائيًا؟
set-deleted = حُذفت المجموعة.
set-empty-help = لا شيء هنا بعد. أضف خطوات ودروسًا واختبارات بالترتيب الذي تريد تدريسها به، أو افتح خطة جاهزة.
move-item-up = انقل العنصر { $number } إلى أعلى
move-item-down = انقل العنصر { $number } إلى أسفل
remove-item = احذف العنصر { $number }
item-added = أُضيف العنصر { $number }.
item-moved = نُقل إلى الموضع { $number }.
item-removed = حُذف العنصر { $number }.
set-started = بدأت مجموعة جديدة.
undone = تم التراجع.

item-heading = { $number }. { $kind }
kind-question = سؤال
kind-text = نص
kind-unreadable = عنصر تتعذّر قراءته
kind-board = رقعة
kind-lesson = درس
kind-quiz = اختبار
item-after = بعد { MOVE($san) }
item-to-move = الدور { NAME($side, form: "for") }
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }: القاعدة
quiz-on-topics = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }: { NAME($topics, list: "commas") }
quiz-on-many-topics = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }: { $topics ->
        [one] موضوع واحد
        [two] موضوعان
        [few] { $topics } موضوعات
        [many] { $topics } موضوعًا
       *[other] { $topics } موضوع
    }
item-find-move = جِد النقلة: { $place }
