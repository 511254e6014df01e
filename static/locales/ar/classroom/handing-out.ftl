set-is-empty = المجموعة فارغة.
back-to-write = انتقل إلى «كتابة».
on-a-screen = على شاشة
about-slides = { $count ->
        [one] شريحة واحدة
        [two] شريحتان
        [few] { $count } شرائح
        [many] { $count } شريحة
       *[other] { $count } شريحة
    }. مفاتيح الأسهم أو جهاز التحكم تكشف كل جواب خطوة خطوة، ويمكنك الرسم على الرقعة.
present = ابدأ العرض
on-paper = على ورق
about-paper = ستة أشكال في الصفحة، على ورق A4 أو Letter. في ورقة الحلول كل الإجابات الصحيحة.
print-worksheet = طباعة ورقة العمل
print-key = طباعة الحلول
pass-mark = درجة النجاح، %
online = عبر الإنترنت
try-as-pupil = جرّبها كتلميذ
more-ways = ضمّنها، أو شارك عنصرًا واحدًا
without-network = دون شبكة
about-offline = ملف واحد يعمل من ذاكرة USB.
with-present = أضف زر «ابدأ العرض» الذي يُظهر الإجابات
save-for-offline = حفظ للعمل دون شبكة
in-an-lms = في منصة تعليمية
about-lms = حزمة SCORM 1.2 ترسل كل إجابة والدرجة.
export-for-lms = تصدير للمنصة
export-waiting = جارٍ جلب المشغّل…
export-saved = حُفظ { $name }.
close = إغلاق

presentation = عرض تقديمي
question-numbered = السؤال { $number }
stop-of = { $number } من { $total }
draw-arrow = سهم
wipe = مسح
try-moves = تحريك القطع
how-to-draw = اسحب لترسم سهمًا. انقر لترسم دائرة.
reveal-heading = { $wing } { MOVE($san) }
the-answer = الجواب: { NAME($answers, list: "or") }.
the-line = الجواب: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = حفظ SVG
save-png = حفظ PNG
no-diagram = لا يوجد شكل لحفظه.
no-png = لا يستطيع هذا المتصفح إنشاء PNG. احفظ SVG بدلًا منه.
picture-credit = أُعدّ بواسطة Castling Lab. القطع من رسم Colin M. L. Burnett، برخصة GPL، الإصدار 2.0 أو أحدث.

worksheet = ورقة عمل في التبييت
answer-key = ورقة الحلول
pupil-name = الاسم:
page-of = الصفحة { $number } من { $total }
draw-the-move = ارسم سهمًا لكل قطعة تتحرك.

share-what = المحتوى
whole-set = المجموعة كلها
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = هذه الصفحة تعمل على حاسوبك، فروابطها لا تُفتح إلا هنا. استعملها على موقع عام، أو احفظ المجموعة للعمل دون شبكة.
share-link = رابط
    .copy = نسخ الرابط
share-frame = إطار، لمواقع المدارس التي تحذف السكربتات
    .copy = نسخ الإطار
share-script = سكربت، لموقعك الخاص
    .copy = نسخ السكربت
copy-by-hand = النص محدَّد. انسخه بالمفتاحين Ctrl+C، أو من القائمة.
qr-code = رمز QR للرابط
too-long-for-qr-code = هذا الرابط أطول من أن يسعه رمز QR. شارك عناصر أقل، أو أرسل الرابط.
show-code = عرض الرمز بملء الشاشة
with-class-list = ضع قائمة الصف في الرابط، لينقر كل تلميذ على اسمه
code-too-dense = هذا الرمز مزدحم جدًا، فلا تقرؤه الكاميرا من آخر الغرفة. أرسل الرابط، أو استعمل «حفظ للعمل دون شبكة» في الأسفل.
link-too-long = عدد أحرف هذا الرابط { $letters }، وأقصى ما يقبله Google Classroom هو { $most }، ورمز الرابط يصعب مسحه بالكاميرا. استعمل «حفظ للعمل دون شبكة» في الأسفل، ووزّع الملف.
moves-so-far = النقلات: { MOVE($moves) }
write-the-line = اكتب { $count ->
        [one] نقلة واحدة
        [two] نقلتين، مع الرد بينهما
        [few] { $count } نقلات، مع الردود بينها
        [many] { $count } نقلة، مع الردود بينها
       *[other] { $count } نقلة، مع الردود بينها
    }.
first-try-counts = لا تُحسب إلا محاولتك الأولى في كل سؤال.
pupils-language = لغة التلاميذ
