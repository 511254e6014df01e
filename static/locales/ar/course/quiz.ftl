quiz = اختبار التبييت
question-of = السؤال { $number } من { $total }
follow-up = سؤال إضافي، بلا نقاط
practice = تدريب إضافي
see-result = اعرض نتيجتي
to-result = عودة إلى نتيجتي
new-quiz = اختبار جديد

score = إجاباتك الصحيحة: { $correct } من { $total }.
to-review = للمراجعة
undecided = غير مؤكد بعد
mastered = أتقنتَه
not-asked = لم تُسأل عنه هذه المرة
nothing-to-review = لا شيء يحتاج إلى مراجعة. أحسنت!
nothing-to-review-so-far = لا شيء يحتاج إلى مراجعة فيما سُئلت عنه.
start-from-the-start = هذه الإجابات لا تبيّن بعد ما تعرفه. الخطوات الأولى أفضل مكان تبدأ منه.
follow-up-offer = كلنا نخطئ. بضعة أسئلة أخرى ستبيّن ما تعرفه حقًا، ولن تغيّر درجتك.
follow-up-accept = اسألني
follow-up-decline = لا، شكرًا
follow-up-later = تأكّد ببضعة أسئلة
practise = تدرّب عليها
lesson-link = الدرس: { $lesson }
for-teacher = عرض رمز لمعلمي
copy = نسخ
copied = تم النسخ
copy-failed = هذه الصفحة لا تستطيع النسخ. اكتب الرمز، أو انسخه بنفسك.

bad-count = قيمة count هي «{ $value }»، ويجب أن تكون عددًا صحيحًا من 1 إلى 200.
too-many-questions = أقصى عدد لأسئلة الاختبار 200، وعددها هنا { $count }.
question-left-out = استُبعد السؤال { $number }.
question-without-position = ليس للسؤال وضعية. أعطه fen أو pgn، أو اجعل المباراة نصَّه.
review = مراجعة التبييت
due-today = للمراجعة اليوم: { $count }
nothing-due = لا مراجعة اليوم.
nothing-learnt-yet = ابدأ بدرس أو اختبار، ثم عُد إلى هنا لمراجعة أفكاره.
next-review = مراجعتك التالية { $count ->
        [1] غدًا
        [2] بعد يومين
        [few] بعد { $count } أيام
        [many] بعد { $count } يومًا
       *[other] بعد { $count } يوم
    }.
add-to-calendar = أضفها إلى تقويمي
weak-spots = التدرّب على نقاط ضعفي
easy-quiz = جرّب الاختبار السهل
needs-practice = يحتاج إلى تدريب
right-this-time = صحيح هذه المرة
minutes = { $count } د
pause = إيقاف مؤقت
