in-check = { NAME($side, form: "king") } في حالة كش.
fivefold = تكررت الوضعية نفسها خمس مرات. انتهت المباراة بالتعادل.
loses-wing = بهذه النقلة يفقد { NAME($side) } حق التبييت في { NAME($wing) } حتى نهاية المباراة.
loses-both-wings = بهذه النقلة يفقد { NAME($side) } حق التبييت في الجناحين حتى نهاية المباراة.
loses-leap = بهذه النقلة يفقد { NAME($side) } حق القفزة حتى نهاية المباراة.

summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = نعم:
check-broken = لا:
check-aside = ملاحظة:
turn-done = تم:
turn-next = التالي:

undo = تراجع
flip = قلب
cancel = إلغاء
previous-move = النقلة السابقة
next-move = النقلة التالية
moves = النقلات
start = البداية
notes = كيف قُرئ النص
castling-of = تبييت { NAME($side) }
leap-of = قفزة { NAME($side) }
both-wings = الجناحان
see-move = شاهد { MOVE($san) }
look-at = انظر إلى { NAME($side) }
start-number = بداية شطرنج 960
shuffle = خلط
two-turns = على دورين

reconstructed-rules = { $rules } (إعادة بناء)
card-place = المكان
card-date = الزمان
card-reading = ما افترضناه
card-sources = المصادر
comparison = هذه الوضعية بقواعد أخرى
compare-open = المسموح هنا: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = لا يُسمح هنا بتبييت ولا قفزة.
compare-does-not-fit = لا يمكن أن تنشأ هذه الوضعية بهذه القواعد.

repeated = ظهرت الوضعية نفسها ثلاث مرات ({ $moments })، فيمكن طلب التعادل.
repeated-but-for-castling = ظهر هذا الشكل ثلاث مرات ({ $moments })، لكن لا يمكن طلب التعادل به: اختلفت حقوق التبييت، لأن { NAME($side) } فقد حق التبييت في { NAME($wing) } بالنقلة { MOVE($san) }.
repeated-but-for-leap = ظهر هذا الشكل ثلاث مرات ({ $moments })، لكن لا يمكن طلب التعادل به: تغيّرت الوضعية حين تخلّى { NAME($side) } عن القفزة بالنقلة { MOVE($san) }.
repeated-but-for-en-passant = ظهر هذا الشكل ثلاث مرات ({ $moments })، لكن لا يمكن طلب التعادل به: في المرة الأولى كان أخذ بيدق بالتجاوز ممكنًا.
claim-with = يصحّ أن يطلب { NAME($side) } التعادل إذا أعلن النقلة { MOVE($san) }.

outlook-allowed = مسموح
outlook-not-now = ليس الآن
outlook-never = ممنوع نهائيًا

met-right = الملك والرخ لم يتحركا
met-leap = الملك ما زال يملك قفزته
met-step-one = الملك تقدّم، والرخ لم يتحرك
met-path-clear = لا شيء يسدّ الطريق
met-no-check = الملك ليس في حالة كش
met-crossing = الملك لا يعبر مربعًا مهدَّدًا
met-landing = الملك يقف على مربع آمن
met-no-attack = الملك والرخ يقفان دون أن يهددا قطعة
broken-right = هذا التبييت ممنوع حتى نهاية المباراة، ولو عادت القطع إلى أماكنها
broken-leap = ضاعت القفزة حتى نهاية المباراة
broken-step-one = الملك لم يتقدم بعد
broken-path = المربع { $square } ليس فارغًا
broken-check = كش من { $attackers }
broken-crossing = يعبر { $square } الذي يهدده { $attackers }
broken-landing = يقف على { $square } الذي يهدده { $attackers }
broken-attack = ينتهي بتهديد { $enemy }

turn-rook-first = جرت العادة أن تضع رخًا بجانب الملك أولًا.
turn-leap-over = في دور لاحق، اقفز فوقه.
