part-rule = القاعدة
part-at-the-board = على الرقعة
part-beyond = أبعد من ذلك

course = دورة التبييت
contents = المحتويات
step-of = الخطوة { $number } من { $total }
answers = الإجابات
feedback = التعليق على الإجابة
clue-of = البرهان: { $number } من { $total }
previous-clue = الدليل السابق
next-clue = الدليل التالي
check = تحقق
next = التالي
skip = تخطَّ
back = رجوع
show-me = أرِني
read-aloud = اقرأ لي
sounds = الأصوات
your-name = اسمك
start-with = ابدأ: { $lesson }
continue-with = تابع: { $lesson }
hint = تلميح: { $hint }

lesson-done = انتهى الدرس!
course-done = أنهيت الدورة كلها!
lesson-end = كانت هذه الخطوة الأخيرة.
first-try = إجاباتك الصحيحة من أول محاولة: { $correct } من { $total }.
steps-solved = الخطوات المحلولة: { $done } من { $total }.
lessons-done = الدروس المكتملة: { $done } من { $total }
remember = تذكّر
do-skipped = جرّب ما تخطيته
next-lesson = الدرس التالي: { $lesson }
start-again = ابدأ من جديد

clear-progress = امسح تقدّمي
really-clear = هل تمسحه نهائيًا؟
yes-clear = نعم، امسحه
keep-progress = لا، أبقِه
not-saved = لا يمكن حفظ تقدّمك هنا، لكن يمكنك المتابعة.
unknown-topic = لا يوجد درس باسم «{ $topic }». استعمل { NAME($known, list: "or") }.

to-path = الخطوات الأولى، للأطفال: { $done }/{ $total }
map = الخريطة
map-step = الرقعة { $number }
map-step-won = الرقعة { $number }، مع نجمة
stars-won = نجومك: { $done } من { $total }.
go-on = تابع
to-certificate = شهادتي
path-done = نجحت! كل النجوم لك.
certificate = شهادة
certificate-deed = أستطيع التبييت!
certificate-rule = الملك والرخ لم يتحركا. الطريق خالٍ. لا تبييت هربًا من كش، ولا عبر كش، ولا إلى كش.
print-certificate = طباعة

lesson-file-line = { $file }، السطر { $line }:

real-game = بيِّت في مباراة حقيقية
level-numbered = المستوى { $level }
level-of-opponent = مستوى الحاسوب
play-as = العب ب{ NAME($side) }
about-levels = في المستوى 1 يكون الحاسوب لطيفًا. وفي المستويين 2 و3 يحاول منعك من التبييت.

someone-else = أنا شخص آخر
i-am-not = أنا لست { $name }
who-are-you = من أنت؟
another-name = اسم آخر
nameless-pupil = التلميذ { $number }
pupil-done = مكتمل
mend-name = صحّح كتابة الاسم
