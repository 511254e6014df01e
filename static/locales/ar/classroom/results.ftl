paste-codes = الصق تسليمات تلاميذك أو رموزهم، من محادثة أو بريد أو جدول بيانات
about-codes = تُحفظ مع هذه المجموعة على هذا الجهاز. الرموز تكشف أخطاء الكتابة، لكنها لا تمنع الغش.
class-list = قائمة الصف
about-class-list = اسم واحد في كل سطر. ستُستعمل هذه القائمة في مجموعاتك التالية أيضًا
results-not-kept = لا يستطيع هذا المتصفح الاحتفاظ بهذه النتائج. نزّل ملف CSV قبل أن تغادر.
delete-results = حذف النتائج
really-delete-results = هل تحذف نتائج هذه المجموعة نهائيًا؟
make-follow-up = أنشئ مجموعة مراجعة
follow-up-title = مراجعة: { $title }
follow-up-made = هذه المجموعة تراجع ما أخطأ فيه الصف.
print-results = طباعة النتائج

scan = تصوير التسليمات
stop-scanning = إيقاف التصوير
no-camera = يتعذّر استعمال الكاميرا هنا. اسمح بها لهذا الموقع، أو صوّر الرمز بتطبيق الكاميرا في هاتف.
no-hand-in = هذا ليس تسليمًا، أو أنه ناقص. صوّر الرمز الظاهر في نتائج التلميذ.
set-not-here = حُفظت هذه النتائج، لكن مجموعتها ليست على هذا الجهاز. افتح رابطها أو ملفها في «كتابة»، أو انقل نسخة احتياطية إلى الجهاز الذي عليه المجموعة.

hands = رفع الأيدي
hands-for = { $letter }: { $count }
count-again = إعادة العدّ
by-name = بالأسماء
who-said = من قال { $letter }؟
everybody-else = كل الباقين
enter-marks = إدخال الدرجات من الورق
list-first = اكتب قائمة الصف أولًا.
about-marks = انقر على كل إجابة خاطئة، ثم على «الباقي صحيح». أو اكتب 1 للصحيح و0 للخطأ.
rest-right = الباقي صحيح
mark-of = { $name }، السؤال { $number }: { $state }

words-heading-names = name names firstname surname forename pupil pupils student students اسم الاسم الإسم الأسماء الاسماء اللقب تلميذ تلميذة التلميذ التلميذة التلاميذ الطالب الطالبة الطلاب الطالبات الطلبة
words-around-codes = code codes result results score quiz test homework timestamp date time today yesterday at here here's this that it is my mine our the your for from got and hi hello dear thanks thank you please sorry miss sir mr mrs ms teacher done finished sent رمز الرمز رمزي الرموز كود الكود نتيجة النتيجة نتيجتي النتائج درجة الدرجة درجتي اختبار الاختبار واجب الواجب واجبي التاريخ الوقت الساعة اليوم أمس امس في من إلى الى هذا هذه هنا هو هي أنا انا اسمي إسمي لك يا و حصلت مرحبا مرحبًا مرحباً أهلا أهلًا أهلاً اهلا عليكم شكرا شكرًا شكراً فضلك آسف آسفة اسف اسفة أستاذ استاذ أستاذة استاذة أستاذي أستاذتي الأستاذ الأستاذة معلم معلمة معلمي معلمتي المعلم المعلمة تفضل تفضلي تم انتهيت أنهيت أرسلت ارسلت

names-taken = الأسماء الموجودة فيما لصقته
names-in-doubt = للتحقق: { $count }
name-in-doubt = غير مؤكد. يرجى التحقق
name-on-line = الاسم في السطر { $line }
hand-in-for-another-set = التسليم في السطر { $line } ({ $name }) يخص مجموعة أخرى، ولا يُحسب هنا.
hand-in-is-older = تسليم { $name } سابق لتغيير أسئلة هذه المجموعة، فلا يُحسب إلا المجموع.
several-results = توجد عدة نتائج للعمل نفسه باسم { $name }، وتُحسب أفضلها. إن كانا تلميذين، فغيّر أحد الاسمين.
not-on-the-list = الاسم { $name } لا يطابق بوضوح اسمًا في قائمة الصف.
not-handed-in = من لم يسلّم ({ $count }): { NAME($names, list: "commas") }
codes-too-large = القائمة أكبر من الحد، وهو 1 ميغابايت.
code-missing = لا رمز في السطر { $line }: «{ $text }»
code-mistyped = في رمز السطر { $line } خطأ في الكتابة: «{ $text }»
code-is-newer = الرمز في السطر { $line } يحتاج إلى نسخة أحدث من Castling Lab.
more-problems = { $count ->
        [one] ومشكلة أخرى
        [two] ومشكلتان أخريان
        [few] و{ $count } مشكلات أخرى
        [many] و{ $count } مشكلة أخرى
       *[other] و{ $count } مشكلة أخرى
    }.

results-of = النتائج: { $title }
by-question = حسب السؤال، الأصعب أولًا
column-line = السطر
column-name = الاسم
column-wrong = خطأ
teach-again = أفواج لإعادة الشرح
need-suspected = غير مؤكد
need-confirmed = يحتاج مساعدة
column-missed = أسئلة أخطأ فيها
column-remark = ملاحظة
by-pupil = حسب التلميذ
column-pupil = التلميذ
column-score = الدرجة
column-pupils = التلاميذ
column-lesson = الدرس
column-quiz = الاختبار
column-right = صحيح
column-questions = الأسئلة
pupil-score = { $correct } من { $total }
not-finished = لم يكتمل
below-pass-mark = دون درجة النجاح
quizzes = { NAME($names, list: "semicolons") }
another-quiz = اختبار ليس في هذه المجموعة
another-set = مجموعة أخرى
holders = { $count }: { NAME($names, list: "commas") }
download-csv = تنزيل CSV
class-list-too-long = عدد الأسماء في قائمة الصف يزيد على { $most }، فلن تُستعمل.
hand-in-for-one-item = السطر { $line }: تسليم { $name } فيه عنصر واحد، والصحيح فيه { $correct } من { $total }. لا يظهر في الجداول.
