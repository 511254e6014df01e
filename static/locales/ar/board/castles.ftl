
allowed-castle = مسموح: يذهب { NAME($owner, form: "king") } إلى { $king } والرخ إلى { $rook }.
allowed-swap = مسموح: يتبادل { NAME($owner, form: "king") } والرخ مكانيهما.
allowed-rook-alone = مسموح: يبقى { NAME($owner, form: "king") } على { $king } ويذهب الرخ إلى { $rook }.
allowed-king-alone = مسموح: يذهب { NAME($owner, form: "king") } إلى { $king } ويبقى الرخ على { $rook }.
allowed-leap = مسموح: يقفز { NAME($owner, form: "king") } إلى { $king }.
allowed-leap-with-pawn = مسموح: يتقدم { NAME($owner, form: "pawn") } إلى { $pawn } ويقفز الملك إلى { $king }.
allowed-even-so = مسموح.
gives-check = وفي هذه النقلة كش للخصم.
gives-mate = وفي هذه النقلة كش مات!

obstacle-blocked = الطريق يسدّه { $men }.
    .headline = ليس الآن: الطريق يسدّه { $men }.
obstacle-in-check = { NAME($owner, form: "king") } في حالة كش من { $attackers }.
    .headline = ليس الآن: { NAME($owner, form: "king") } في حالة كش من { $attackers }.
obstacle-through-check = سيعبر { NAME($owner, form: "king") } المربع { $square }، وهو مربع يهدده { $attackers }.
    .headline = ليس الآن: سيعبر { NAME($owner, form: "king") } المربع { $square }، وهو مربع يهدده { $attackers }.
obstacle-into-check = سيقف { NAME($owner, form: "king") } على { $square }، وهو مربع يهدده { $attackers }.
    .headline = ليس الآن: سيقف { NAME($owner, form: "king") } على { $square }، وهو مربع يهدده { $attackers }.
obstacle-into-uncovered-check = سيقف { NAME($owner, form: "king") } على { $square }، والنقلة نفسها تفتح الطريق إليه أمام { $attackers }.
    .headline = ليس الآن: سيقف { NAME($owner, form: "king") } على { $square }، والنقلة نفسها تفتح الطريق إليه أمام { $attackers }.
obstacle-attacks-enemy = بعد النقلة سيقع { $enemy } تحت تهديد { $own }، وهذه القواعد تمنع التبييت الذي يهدد قطعة.
    .headline = ليس الآن: بعد النقلة سيقع { $enemy } تحت تهديد { $own }، وهذه القواعد تمنع التبييت الذي يهدد قطعة.
obstacle-step-one-needed = يجب أن يتقدم { NAME($owner, form: "king") } مربعًا واحدًا أولًا، ثم يذهب إلى الزاوية في دور لاحق.
    .headline = ليس الآن: يجب أن يتقدم { NAME($owner, form: "king") } مربعًا واحدًا أولًا، ثم يذهب إلى الزاوية في دور لاحق.
obstacle-king-moved = { NAME($owner, form: "king") } تحرّك من قبل ({ MOVE($san) }).
    .headline = ممنوع نهائيًا: { NAME($owner, form: "king") } تحرّك من قبل ({ MOVE($san) }).
obstacle-castled = { NAME($owner, form: "king") } بيّت من قبل ({ MOVE($san) }).
    .headline = ممنوع نهائيًا: { NAME($owner, form: "king") } بيّت من قبل ({ MOVE($san) }).
obstacle-rook-moved = { NAME($owner, form: "rook") } في هذا الجناح تحرّك من قبل ({ MOVE($san) }).
    .headline = ممنوع نهائيًا: { NAME($owner, form: "rook") } في هذا الجناح تحرّك من قبل ({ MOVE($san) }).
obstacle-rook-captured = أُسِر { NAME($owner, form: "rook") } في هذا الجناح ({ MOVE($san) }).
    .headline = ممنوع نهائيًا: أُسِر { NAME($owner, form: "rook") } في هذا الجناح ({ MOVE($san) }).
obstacle-leap-used = استعمل { NAME($owner, form: "king") } قفزته الوحيدة ({ MOVE($san) }).
    .headline = ممنوع نهائيًا: استعمل { NAME($owner, form: "king") } قفزته الوحيدة ({ MOVE($san) }).
obstacle-king-not-home = { NAME($owner, form: "king") } ليس على مربعه الأصلي.
    .headline = ممنوع نهائيًا: { NAME($owner, form: "king") } ليس على مربعه الأصلي.
obstacle-no-rook = ليس { NAME($side, form: "for") } رخ على { $square }.
    .headline = ممنوع نهائيًا: ليس { NAME($side, form: "for") } رخ على { $square }.
obstacle-no-right-in-setup = في هذه الوضعية سبق أن فقد { NAME($side) } حق التبييت في { NAME($wing) }.
    .headline = ممنوع نهائيًا: في هذه الوضعية سبق أن فقد { NAME($side) } حق التبييت في { NAME($wing) }.
obstacle-no-leap-in-setup = في هذه الوضعية سبق أن فقد { NAME($side) } حق القفزة.
    .headline = ممنوع نهائيًا: في هذه الوضعية سبق أن فقد { NAME($side) } حق القفزة.

pinned-still-attacks = { $men } { COUNT($men) ->
        [1] مسمَّر
        [2] مسمَّران
       *[other] قطع مسمَّرة
    }، لكن القطعة المسمَّرة تظل تهدد.
harmless-rook-attacked = { NAME($owner, form: "rook") } مهدَّد من { $attackers }، لكن الملك وحده يجب أن يكون آمنًا.
harmless-rook-crosses-attack = المربع { $square } يهدده { $attackers }، لكن الرخ وحده يعبره، ولا بأس بذلك.
harmless-rook-lands-attacked = يقف الرخ على { $square }، وهو مربع يهدده { $attackers }، لكن الملك وحده يجب أن يكون آمنًا.
harmless-earlier-check = كان { NAME($owner, form: "king") } في حالة كش { $moment }، لكن الكش الذي انتهى لا يُحسب.

route = طريق الملك: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = محاط بدائرة
tone-noted = عليه علامة
tone-safe = آمن
tone-closed = مستبعَد
tone-occupied = يسدّ الطريق
tone-attacked = مهدَّد
tone-bound = ملموس

slip-into-check = سيكون ملكك في حالة كش من { $attackers }.
slip-cannot-go = لا يستطيع { NAME($role) } الذهاب من { $from } إلى { $to }.
slip-how-to-castle = للتبييت، ضع الملك على { $square }، أو فوق رخّه.
slip-onto-rook = للتبييت، ضع الملك فوق رخّه.
slip-no-castling = لا تبييت في هذه القواعد، ولا يستطيع الملك القفز إلى ذلك المربع.

turn-step-up = قدّم الملك مربعًا واحدًا.
turn-swap = في دور لاحق، ضع الملك فوق رخ في زاويته.
