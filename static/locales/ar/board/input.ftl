nothing-entered = لم تُدخل شيئًا. الصق FEN أو PGN.
text-too-large = النص أكبر من الحد، وهو 1 ميغابايت. الصق مباراة أو وضعية واحدة.
too-many-moves = المباراة أطول من الحد، وهو 2000 نصف نقلة.
too-deep = تداخل التفريعات أعمق من الحد، وهو 64.
link-without-fen = ليس في الرابط FEN. افتحه، والصق FEN أو PGN بدلًا منه.
unknown-rules = لا توجد قواعد باسم «{ $id }». استعمل { NAME($known, list: "or") }.
unknown-variant = { $variant ->
        [atomic] لا نستطيع لعب Atomic. التبييت فيه كالمعتاد، لكن المربع المجاور لملك الخصم لا يُعدّ مهدَّدًا أبدًا، وإذا انفجر رخ ضاع حق التبييت معه.
        [antichess] لا نستطيع لعب Antichess. لا تبييت فيه أصلًا.
        [crazyhouse] لا نستطيع لعب Crazyhouse. التبييت فيه كالمعتاد، لكنه لا يجوز مع رخ أُنزل على الرقعة.
        [horde] لا نستطيع لعب Horde. ليس للأبيض فيه ملك، فالأسود وحده يبيّت، وتبييته كالمعتاد.
       *[other] لا نستطيع لعب النوع { $name }.
    }
no-moves = ليس في «{ $text }» وضعية ولا نقلة. الصق FEN أو PGN، أو حدّد بداية بكتابة chess960 ثم رقمها، مثل 518.
bad-start-number = لا توجد في شطرنج 960 بداية رقمها { $number }. الأرقام من 0 إلى 959.
bad-ply = يجب أن تكون قيمة ply عددًا صحيحًا من 0 إلى { $last }، وليس «{ $value }».
bad-variation = { $count ->
        [0] ليس في هذه المباراة تفريعات، فلا يوجد التفريع «{ $value }».
       *[other] يجب أن تكون قيمة variation عددًا صحيحًا من 1 إلى { $count }، وليس «{ $value }».
    }
no-position = لا وضعية على الرقعة.

fen-rank-count = عدد الصفوف في FEN هو { $found } بدلًا من { $expected }.
fen-rank-length = عدد مربعات الصف { $rank } في FEN هو { $found } بدلًا من { $expected }.
fen-rank-sign = في الصف { $rank } من FEN رمز غير معروف: { $sign }.
fen-turn = يجب أن يكون صاحب الدور في FEN إما w وإما b، وليس «{ $word }».
fen-rights-letter = في حقل التبييت في FEN حرف غير معروف: { $letter }. استعمل K أو Q أو k أو q أو حرف عمود الرخ أو «-».
fen-en-passant = يجب أن يكون حقل الأخذ بالتجاوز في FEN مربعًا أو «-»، وليس «{ $word }».
fen-counter = يجب أن يكون عدّادا النقلات في FEN عددين صحيحين من 0 إلى 999999، وليس «{ $word }».
fen-piece-letter = في FEN حرف قطعة غير معروف هو { $letter } على { $square }. قواعد { $rules } تستعمل { $known }.
wrong-size = الوضعية على رقعة مقاسها { $found }، لكن قواعد { $rules } تُلعب على { $expected }.
would-fit = يمكن أن تصلح مع قواعد { NAME($rules, list: "or") }.
no-king = الدور { NAME($side, form: "for") }، لكن ليس له ملك.
many-kings = لدى { NAME($side) } { $count ->
        [one] ملك واحد
        [two] ملكان
        [few] { $count } ملوك
        [many] { $count } ملكًا
       *[other] { $count } ملك
    } بدلًا من ملك واحد.
pawn-on-edge = يوجد بيدق على { $square }، لكن لا يمكن أن يقف بيدق على الصف { $rank }.
opposite-check = { NAME($checked, form: "king") } في حالة كش من { $from }، لكن الدور { NAME($mover, form: "for") }. غيّر صاحب الدور.

unclosed-comment = تعليق غير مغلق: يبدأ في السطر { $line } وينقصه قوس الإغلاق {"}"}.
unclosed-variation = تفريع غير مغلق: يبدأ في السطر { $line } وينقصه قوس الإغلاق ).
unclosed-tag = وسم غير مغلق: يبدأ في السطر { $line } وينقصه قوس الإغلاق ].
stray-bracket = الرمز { $sign } في السطر { $line } لا يغلق شيئًا.
move-not-understood = تعذّر فهم «{ $san }». اكتب FEN، أو نقلات مثل e4 أو { MOVE("Nf3") } أو O-O.
move-letter = تعذّر فهم { $san }: حرف القطعة { $letter } غير معروف. الحروف هي { MOVE($known) }.
move-ambiguous = النقلة { $san } ملتبسة: قد تعني { MOVE(NAME($moves, list: "or")) }.
move-missing = تنقص نقلة { NAME($side, form: "for") } قبل { $san }.
move-illegal = النقلة { $san } غير قانونية: ليس لدى { NAME($side) } قطعة تستطيع لعبها.
move-into-check = النقلة { $san } غير قانونية: سيكون الملك في حالة كش.
move-castle-as-king = النقلة { $san } غير قانونية؛ التبييت يُكتب { $proper }.
move-no-such-special = النقلة { $san } ليست من نقلات { $rules }. نقلاتها الخاصة تُكتب مثل { MOVE($example) }.
move-illegal-castle = النقلة { $san } غير قانونية.

argument-not-object = مرّر كائنًا فيه { NAME($names, list: "commas") }.
argument-not-text = يجب أن تكون قيمة { $name } سلسلة نصية، وليس { $kind }.
actions-not-list = يجب أن تكون قيمة actions قائمة.
in-action = الإجراء { $number }:
act-no-such-square = لا يوجد المربع { $name } على هذه الرقعة.
act-empty-square = المربع { $square } فارغ.
act-already-made = لُعبت النقلة { MOVE($san) } بالفعل؛ لم يبقَ إلا ضغط الساعة.
act-unknown = الإجراء واحد من هذه: touch لمربع أو مربعين، أو place لمربعين، أو adjust لمربع واحد، أو play، أو hands بقيمة 1 أو 2، أو clock.

note-white-assumed = لا يذكر FEN لمن الدور، فجُعل للأبيض.
note-rights-assumed = لا يذكر FEN حقوق التبييت، فنفترض أن كل ملك ورخ على مربعه الأصلي لم يتحرك.
note-right-dropped = أُسقط حق التبييت { $letter }: ملكه أو رخّه ليس في مكانه الأصلي.
note-en-passant-dropped = أُسقط مربع الأخذ بالتجاوز { $square }: لا بيدق يستطيع الأخذ فيه.
note-perhaps-shuffled = إن كانت هذه وضعية من شطرنج 960، فاختر قواعد chess960 لتبقى حقوقها.
note-rules-implied = قُرئت الوضعية وفق قواعد { $rules }.
note-variant-overruled = يذكر النص النوع { $name }، لكن استُعملت القواعد المختارة.
note-fen-tag-overruled = تذكر المباراة بداية أخرى، لكن استُعملت الوضعية المعطاة.
note-shuffled-start = البداية رقم { $number } في شطرنج 960.
note-skipped = تم تخطي هذا النص: «{ $text }»
note-moves-found = أخذنا من النص النقلات من { MOVE($first) } إلى { MOVE($last) }.
note-position-found = أخذنا من النص وضعية عدد قطعها { $count }.
note-moves-skipped = { $count ->
        [one] تخطّينا كلمة تشبه نقلة: { NAME($words, list: "commas") }.
        [two] تخطّينا كلمتين تشبهان النقلات: { NAME($words, list: "commas") }.
       *[other] تخطّينا كلمات تشبه النقلات: { NAME($words, list: "commas") }.
    }
note-more-games = في النص عدة مباريات. حُمّلت الأولى.
note-more-positions = في النص عدة وضعيات. حُمّلت الأولى.
note-stray-bracket = الرمز { $sign } في السطر { $line } لا يغلق شيئًا، فتم تخطيه.
note-unclosed-tag = الوسم { $name } غير مغلق. قُرئ حتى نهاية سطره.
note-semicolons = قُرئت الفواصل المنقوطة على أنها فواصل بين النقلات، لا بدايات تعليقات.
note-lone-n = الحرف N وحده قد يعني حصانًا أو نقلة مبتكرة. قُرئت النقلة التي بعده { $san }.
note-null-move = النقلة { $san } نقلة فارغة: تنقل الدور وتُبقي الحقوق.
note-odd-number = أرقام النقلات تقفز عند { $san }. تأكد من عدم وجود نقلة ناقصة.
note-letter-case = صُحّحت الحروف الكبيرة والصغيرة، بدءًا من { $san }. الحرف b الصغير يعني البيدق كلما استطاع بيدق لعب النقلة.
key-ignored = لا معنى للمفتاح «{ $key }» هنا، فتم تجاهله. المفاتيح هي { $names }.
key-mistaken = لا معنى للمفتاح «{ $key }» هنا، فسيكون الجواب عن شيء آخر. المفاتيح هي { $names }.
