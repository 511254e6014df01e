ask-try = { $wing ->
        [none] حاول أن تلعب { MOVE($san) }، وانظر ماذا يحدث.
       *[other] حاول أن تبيّت في { NAME($wing) }، وانظر ماذا يحدث.
    }
ask-can = { $wing ->
        [none] هل يستطيع { NAME($side) } أن يلعب { MOVE($san) } الآن؟
       *[other] هل يستطيع { NAME($side) } التبييت في { NAME($wing) } الآن؟
    }
ask-why = { $wing ->
        [none] يريد { NAME($side) } أن يلعب { MOVE($san) }. هل يمنعه شيء؟
       *[other] يريد { NAME($side) } التبييت في { NAME($wing) }. هل يمنعه شيء؟
    }
ask-mark-safe = { $wing ->
        [none] حدّد كل مربع يجب أن يكون آمنًا ليلعب { NAME($side) } { MOVE($san) }.
       *[other] حدّد كل مربع يجب أن يكون آمنًا ليبيّت { NAME($side) } في { NAME($wing) }.
    }
ask-mark-empty = { $wing ->
        [none] حدّد كل مربع يجب أن يكون فارغًا ليلعب { NAME($side) } { MOVE($san) }.
       *[other] حدّد كل مربع يجب أن يكون فارغًا ليبيّت { NAME($side) } في { NAME($wing) }.
    }
ask-mark-attackers = { $wing ->
        [none] يريد { NAME($side) } أن يلعب { MOVE($san) }. حدّد كل قطعة للخصم تمنعه بتهديدها، إن وُجدت.
       *[other] يريد { NAME($side) } التبييت في { NAME($wing) }. حدّد كل قطعة للخصم تمنعه بتهديدها، إن وُجدت.
    }
ask-mark-blockers = { $wing ->
        [none] يريد { NAME($side) } أن يلعب { MOVE($san) }. حدّد كل قطعة تسدّ الطريق، إن وُجدت.
       *[other] يريد { NAME($side) } التبييت في { NAME($wing) }. حدّد كل قطعة تسدّ الطريق، إن وُجدت.
    }
ask-mark-landing = { $wing ->
        [none] يوشك { NAME($side) } أن يلعب { MOVE($san) }. حدّد المربعات التي ستقف عليها القطع.
       *[other] يوشك { NAME($side) } أن يبيّت في { NAME($wing) }. حدّد المربعات التي ستقف عليها القطع.
    }

ask-mark-destinations = حدّد كل مربع يستطيع { NAME($side, form: "king") } الوصول إليه الآن بنقلته الخاصة.
ask-castle = بيِّت { NAME($side, form: "for") } حيث يجوز التبييت.
ask-leap = اقفز ب{ NAME($side, form: "king") }.
ask-castle-on-wing = بيِّت { NAME($side, form: "for") } في { NAME($wing) }.
ask-play = العب { MOVE($san) } { NAME($side, form: "for") }.
ask-mate = العب ب{ NAME($side) } وحقّق كش مات.
ask-stop = جِد نقلة { NAME($side, form: "for") } تمنع { NAME($other) } من التبييت في { NAME($wing) } في نقلته التالية.
ask-open = جِد نقلة تجهّز { NAME($side) } للتبييت في { NAME($wing) }.
ask-keep-rights = جِد نقلة { NAME($side, form: "for") } تحفظ حق التبييت.
ask-allowed-move = العب نقلة يسمح بها الحَكَم.
ask-wings = في أي جناح يستطيع { NAME($side) } التبييت الآن؟
ask-right = راجع النقلات. هل ما زال { NAME($side, form: "for") } حق التبييت في { NAME($wing) }؟
ask-duty = ماذا يقول الحَكَم وفق قواعد { NAME($code) }؟
ask-era = أي القواعد تسمح بأن يذهب { NAME($side, form: "king") } إلى { $square } في نقلة واحدة؟
ask-draw = راجع النقلات. هل يمكن طلب التعادل لظهور هذه الوضعية ثلاث مرات؟
ask-assumed = هذه مسألة شطرنج، والدور { NAME($side, form: "for") }. هل يجوز أن نفترض أن { NAME($castler) } ما زال يستطيع التبييت في { NAME($wing) }؟
under-rules = القواعد هنا: { $rules }.
lost-right-earlier = فقد { NAME($side) } حق التبييت في { NAME($wing) } من قبل.
lost-leap-earlier = فقد { NAME($side) } حق القفزة من قبل.
pawn-has-just-stepped = انتقل بيدق للتو من { $from } إلى { $to }.

deed-touch = يلمس اللاعب { NAME($side) } { $man }.
    .next = ثم يلمس اللاعب { NAME($side) } { $man }.
deed-touch-both = يلمس اللاعب { NAME($side) } { $men } معًا.
    .next = ثم يلمس اللاعب { NAME($side) } { $men } معًا.
deed-place = ينقل اللاعب { NAME($side) } { $man } إلى { $square } ويتركه.
    .next = ثم ينقل اللاعب { NAME($side) } { $man } إلى { $square } ويتركه.
deed-adjust = يقول { NAME($side) } «أُعدِّل» ويعدّل { $man }.
    .next = ثم يقول { NAME($side) } «أُعدِّل» ويعدّل { $man }.
deed-two-hands = يمسك { NAME($side) } الملك بيد والرخ بالأخرى.
    .next = ثم يمسك { NAME($side) } الملك بيد والرخ بالأخرى.
deed-clock = يضغط { NAME($side) } الساعة.
    .next = ثم يضغط { NAME($side) } الساعة.

option-yes = نعم
option-no = لا
option-queenside-only = جناح الوزير فقط
option-kingside-only = جناح الملك فقط
option-both-sides = كلا الجناحين
option-neither-side = لا هذا ولا ذاك
option-must-castle = يجب أن تبيّت
option-must-move-king = يجب أن تحرّك الملك
option-must-move-rook = يجب أن تحرّك الرخ
option-any-move = العب أي نقلة قانونية
option-no-right = تحرّك الملك أو الرخ من قبل
option-blocked = قطعة تسدّ الطريق
option-in-check = الملك في حالة كش
option-through-check = سيعبر الملك مربعًا مهدَّدًا
option-into-check = سيقف الملك على مربع مهدَّد
option-rook-attacked = الرخ مهدَّد
option-rook-path-attacked = سيعبر الرخ مربعًا مهدَّدًا
option-earlier-check = تعرّض الملك لكش من قبل
option-attacks = النقلة ستهدد قطعة للخصم
option-nothing = لا شيء: إنه مسموح
option-is-right = (صحيح)
option-is-wrong = (إجابتك، وهي خطأ)
no-square = لا يوجد مربع

right = صحيح!
wrong = ليس تمامًا.
try-again = حاول مرة أخرى.
keep-going = جيد. تابع!
done-as-asked = تم. يقول الحَكَم:
follow-arrow = اتبع السهم.
follow-hand = راقب اليد، ثم افعل مثلها.
stray-touch = لمستَ { $man }.
stray-place = نقلتَ { $man } إلى { $square }.
due-touch = كان عليك أن تلمس { $man }.
due-place = كان عليك أن تنقل { $man } إلى { $square }.
due-button = كان عليك أن تضغط «{ $button }».
not-that-act = ليس هذا هو المطلوب، فلنبدأ من جديد.
other-wing = هذا { NAME($tried) }، ونحن نريد { NAME($asked) }.
written-as = هذا تبييت في { NAME($wing) }، ويُكتب { $san }.
costs-a-right = النقلة { MOVE($played) } تحرّك { NAME($role) }، فيضيع حقه في التبييت نهائيًا.
is-no-mate = النقلة { MOVE($played) } قانونية، لكنها ليست كش مات.
would-do = النقلة { MOVE($san) } تحقق المطلوب.
right-is-there = لم يَضِع حق التبييت.
not-three-times = لم تظهر هذه الوضعية ثلاث مرات بعد.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = هذه إعادة بناء.

mistake-rook-alone = تحرك رخّك وحده.
mistake-king-step = خطا ملكك خطوة واحدة فقط.
mistake-king-cannot-land = لا يستطيع ملكك الوقوف هناك.
mistake-other-man = حرّكتَ { NAME($role, form: "yours") }.
mistake-other-side = هذا مسموح، لكننا نريد الجناح الآخر.
mistake-other-squares = هذا مسموح، لكننا نريد القطع على مربعات أخرى.
mistake-not-ordinary = هذه نقلة ملكك الخاصة، لكننا نحتاج هنا إلى نقلة عادية.
mistake-other-square = { NAME($role) } هو القطعة الصحيحة، لكن انقله إلى مربع آخر.
mistake-wrong-twin = اترك هذا { NAME($role) } مكانه. يجب أن تتحرك قطعة أخرى.
mistake-wrong-man = لا تحرّك { NAME($role) } الآن. يجب أن تتحرك قطعة أخرى.
mistake-other-promotion = المربع صحيح، لكن يجب أن يترقّى البيدق إلى قطعة أخرى.
mistake-pawn-alone = لم يتحرك إلا بيدقك. اقفز بالملك أولًا، ثم اختر خطوة البيدق.
hint-mate = ابحث الآن عن كش مات.
hint-role = الآن يجب أن يتحرك { NAME($role) }.
how-to-castle = للتبييت، حرّك الملك { $count ->
        [one] مربعًا واحدًا
        [two] مربعين
        [3] ثلاثة مربعات
        [few] { $count } مربعات
       *[other] { $count } مربعًا
    } نحو الرخ.
how-onto-rook = هنا تبيّت بوضع الملك فوق رخّه.
how-choose-squares = هنا تنقل الملك إلى مربعه أولًا، ثم تختار مربع الرخ.
how-to-leap = هنا يقفز الملك: انقله مباشرة إلى مربعه الجديد.

plainly-king-moved = ملكك تحرّك، فلا تبييت بعد الآن.
plainly-rook-moved = هذا الرخ تحرّك، فلا تبييت معه.
plainly-no-rook = لا يوجد رخ في هذه الجهة.
plainly-not-allowed = لا يمكنك التبييت في هذه الجهة.
plainly-blocked = { NAME($role) } يسدّ الطريق.
plainly-in-check = كش من { NAME($role) }! أوقِف الكش أولًا.
plainly-through-check = { NAME($role) } يهدد مربعًا في طريق ملكك.
plainly-into-check = { NAME($role) } يهدد المربع الذي سيقف عليه ملكك.
plainly-unsafe = سيكون ملكك في حالة كش.
plainly-cannot-go = لا يستطيع { NAME($role) } الذهاب إلى هناك.

shown-move = تعرض الرقعة { $man } وهو يذهب إلى { $square } ثم يعود.

how-to-mark = اختر مربعًا لتحدده، واختره ثانية لتلغي تحديده.
marked-so-far = حدّدتَ: { NAME($squares, list: "commas") }.
some-missing = ما زالت بعض المربعات ناقصة.
some-wrong = حدّدتَ مربعًا واحدًا على الأقل ليس من الجواب.
squares-safe = مربعات الملك وحدها يجب أن تكون آمنة: { $squares }.
squares-empty = كل مربع يحتاج إليه الملك أو الرخ يجب أن يكون فارغًا: { $squares }.
squares-landing = تقف القطع على { $squares }.
squares-reached = يستطيع الملك الوصول إلى { $squares }.
squares-none-open = لا يصل الملك إلى أي مربع بهذه الطريقة.
time-standard = هذه مباراة كلاسيكية.
time-rapid = هذا شطرنج سريع، ولا يراقبه حَكَم.
time-blitz = هذا شطرنج خاطف، ولا يراقبه حَكَم.
opponent-replies = يلعب { NAME($side) } نقلة، ولا ينادي الحَكَمَ إلا بعدها.
ask-stands = ماذا يفعل الحَكَم وفق قواعد { NAME($code) }؟
option-goes-back = يُلغى التبييت
option-stands = يُحتسب التبييت
easy-ask-can = هل تستطيع التبييت الآن؟
easy-ask-castle = بيِّت!
easy-king-came-back = تحرّك ملكك ثم عاد.
easy-rook-came-back = تحرّك رخّك ثم عاد.
easy-other-rook-moved = تحرّك أحد الرخّين. الرخ الذي في الزاوية لم يتحرك.
easy-earlier-check = تعرّض ملكك لكش من قبل، ولم يتحرك قط.
plainly-allowed = تستطيع التبييت. لا شيء يمنعه.
can-castle = { $wing ->
        [none] يستطيع { NAME($side) } لعب { MOVE($san) }.
       *[other] يستطيع { NAME($side) } التبييت في { NAME($wing) }.
    }
cannot-castle = { $wing ->
        [none] لا يستطيع { NAME($side) } لعب { MOVE($san) }، لأن { $reason }.
       *[other] لا يستطيع { NAME($side) } التبييت في { NAME($wing) }، لأن { $reason }.
    }
right-because = صحيح: { $sentence }
wrong-because = ليس تمامًا: { $sentence }
# Each clause follows لأن, so it begins with a noun.
because-blocked = الطريق يسدّه { $men }
because-in-check = الملك في حالة كش من { $attackers }
because-through-check = الملك سيعبر { $square }، وهو مربع يهدده { $attackers }
because-into-check = الملك سيقف على { $square }، وهو مربع يهدده { $attackers }
because-into-uncovered-check = النقلة ستكشف الملك على { $square } أمام { $attackers }
because-attacks-enemy = النقلة ستضع { $enemy } تحت تهديد { $own }، وهذه القواعد تمنع ذلك
because-step-one-needed = الملك يجب أن يتقدم مربعًا واحدًا أولًا
because-king-moved = الملك تحرّك من قبل ({ MOVE($san) })
because-castled = الملك بيّت من قبل ({ MOVE($san) })
because-rook-moved = ذلك الرخ تحرّك من قبل ({ MOVE($san) })
because-rook-captured = ذلك الرخ أُسِر ({ MOVE($san) })
because-leap-used = الملك استعمل قفزته الوحيدة ({ MOVE($san) })
because-king-not-home = الملك ليس على مربعه الأصلي
because-no-rook = المربع { $square } ليس عليه رخ
because-no-right-in-setup = الملك أو ذلك الرخ تحرّك من قبل
because-no-leap-in-setup = الملك فقد قفزته من قبل
because-rival-castled = خصمه بيّت ({ MOVE($san) })، وهذه المسألة تسمح بأحد التبييتين فقط
