untitled-set = التبييت
part-of = الجزء { $number } من { $total }
previous-part = الجزء السابق
next-part = الجزء التالي
nothing-to-play = هذه المجموعة فارغة.
lms-absent = لم نجد منصة تعليمية، فلن تصل نتيجتك إلى معلمك تلقائيًا. يمكنك أن تحل كل شيء هنا، ثم تسلّم رمز النتيجة.
lms-failing = المنصة التعليمية لا تحفظ عملك. تابع، وسلّم رمز النتيجة احتياطًا.
lms-review = هذه مراجعة، فلا شيء تفعله هنا يغيّر نتيجتك.
lms-has-it = تُرسل نتيجتك إلى المنصة التعليمية. إن لم يرها معلمك هناك فسلّمها في الأسفل.
export-needs-script = يحتاج Castling Lab إلى JavaScript.
export-notices = رخصة Castling Lab والشكر والتقدير

to-summary = نتائجي
against-pass-mark = أي { $percent }%. ودرجة النجاح { $pass_mark }%.
parts-to-do = { $count ->
        [one] بقي جزء واحد لم يكتمل
        [two] بقي جزءان لم يكتملا
        [few] بقيت { $count } أجزاء لم تكتمل
        [many] بقي { $count } جزءًا لم يكتمل
       *[other] بقي { $count } جزء لم يكتمل
    }.
all-done = أكملت كل الأجزاء.
all-done-and-passed = أكملت كل الأجزاء ونجحت. أحسنت!
all-done-below-mark = أكملت كل الأجزاء. ابدأ من جديد لتبلغ درجة النجاح.
do-the-rest = أكمل الباقي
part-done = مكتمل
part-not-done = غير مكتمل
hand-it-in = سلّم عملك
name-first = اكتب اسمك، فيظهر هنا نص التسليم.
how-to-hand-in = انسخ هذا وأرسله إلى معلمك، أو دعه يمسحه بالكاميرا.
hand-in-qr-code = رمز QR للتسليم
hand-in-too-long = هذا أطول من أن يُمسح بالكاميرا. انسخه من فضلك.
short-code = على الورق، اكتب اسمك وهذا الرمز:
really-start-again = هل تمسح إجاباتك وتبدأ من جديد؟

for-the-teacher = للمعلم
code-holds = في هذا الرمز نتائج: { NAME($names, list: "commas") }.
forget-everybody = مسح بيانات التلاميذ
really-forget-everybody = هل تمسح أسماء كل التلاميذ وإجاباتهم، في كل المجموعات؟

not-a-set = هذه ليست من مجموعات Castling Lab.
set-too-large = المجموعة أكبر من الحد، وهو 1 ميغابايت.
set-cut-short = المجموعة تالفة: تنتهي قبل أن تكتمل.
set-damaged = المجموعة تالفة في السطر { $line }، العمود { $column }.
set-is-newer = المجموعة من الإصدار { $version }، وتحتاج إلى نسخة أحدث من Castling Lab.
too-many-items = أقصى عدد لعناصر المجموعة 200، وعددها هنا { $count }.
in-item = العنصر { $number }:
no-such-lesson = لا يوجد درس باسم «{ $topic }».
bad-quiz-count = يجب أن يكون عدد أسئلة الاختبار من 1 إلى 200.
link-damaged = هذا الرابط بُتر أو تغيّر في الطريق. اطلبه مرة أخرى، وانسخه كاملًا.
confirm-yes = نعم
