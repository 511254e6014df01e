proof-needs-standard = براهين التبييت تصلح للشطرنج العادي فقط، وهذه الوضعية تستعمل { $rules }.

castle-of = تبييت { NAME($side) } في { NAME($wing) }
any-man-on = قطعة على { NAME($squares, list: "or") }

assumed = نفترض جوازه: لم نجد برهانًا على أن هذا الملك أو الرخ قد تحرك.
assumed-without-king = نفترض جوازه. أحد الملكين غائب، فلا نستطيع استنتاج النقلات السابقة.
assumed-without-game = نفترض جوازه: لم نجد برهانًا ضده. لا مباراة تصل إلى هذه الوضعية، بتبييت أو من دونه.
assumed-but-excludes = نفترض جوازه: لم نجد برهانًا ضده. لكن إن جاز هذا التبييت فلا يجوز { $others }.
obstacle-rival-castled = بيّت الطرف الآخر ({ MOVE($san) })، وفي هذه المسألة يمنع ذلك هذا التبييت.
    .headline = ممنوع نهائيًا: بيّت الطرف الآخر ({ MOVE($san) })، وفي هذه المسألة يمنع ذلك هذا التبييت.
assumed-with-en-passant = هذا التبييت ممكن فقط إن كانت النقلة الأخيرة خطوة البيدق المزدوجة من { $from } إلى { $to }، وعندها يجوز أخذ ذلك البيدق بالتجاوز. وبحسب العرف، لا يجوز هذا الأخذ إلا إذا أمكن إثبات الخطوة المزدوجة.

proof-suppose = إن جاز { NAME($side, form: "for") } التبييت في { NAME($wing) }، فهذا يعني أن { $men } لم يتحركا قط. آخر من لعب هو { NAME($last) }، فحاول أن تتراجع عن نقلته.
proof-nothing-else-moves = ليس لدى { NAME($side) } قطعة أخرى يمكن أن تكون قد تحركت.
proof-nothing-captured = ما زالت لدى { NAME($enemy) } قطعه الست عشرة كلها، فالنقلة الأخيرة لم تأسر شيئًا.
proof-pawns-took-all = فقد { NAME($enemy) } { $count } من قطعه الست عشرة. واحتاجت بيادق { NAME($side) } إلى أسر كل ما فُقد لتصل إلى مربعاتها.
proof-no-square = لم تكن النقلة الأخيرة نقلة { NAME($men, list: "or") }: لا يوجد مربع يمكن القدوم منه.
proof-back-into-check = إن تراجعت عن نقلة { NAME($men, list: "or") }، صار { NAME($enemy) } في حالة كش والدور { NAME($side, form: "for") }. وهذا مستحيل.
proof-too-few-missing = لو كانت النقلة الأخيرة نقلة { NAME($men, list: "or") }، لاحتاجت إلى أسر أو ترقية أكثر مما تسمح به القطع الناقصة.
proof-too-few-missing-or-check = لو كانت النقلة الأخيرة نقلة { NAME($men, list: "or") }، لاحتاجت إلى أسر أو ترقية أكثر مما تسمح به القطع الناقصة. أو لكان { NAME($enemy) } قبلها في حالة كش والدور { NAME($side, form: "for") }، وهذا مستحيل.
proof-check-from-nowhere = يمكنك التراجع عن نقلة { NAME($men, list: "or") }. لكن { NAME($side) } يكون عندها في كش لا يمكن أن يكون { NAME($enemy) } قد أعطاه.
proof-no-move-before = يمكنك التراجع عن نقلة { NAME($men, list: "or") }. لكن لا توجد عندها نقلة { NAME($enemy, form: "for") } يمكن أن تسبقها.
proof-soon-stuck = يمكنك التراجع عن نقلة { NAME($men, list: "or") }. لكن مهما حاولت، تصل إلى طريق مسدود بعد { $count ->
        [one] تراجع واحد
        [two] تراجعين
        [few] { $count } تراجعات
        [many] { $count } تراجعًا
       *[other] { $count } تراجع
    } على الأكثر.
proof-no-history = إن تراجعت عن نقلة { NAME($men, list: "or") }، حصلت على وضعية لا تصل إليها أي مباراة مع بقاء هذا الحق.
proof-soon-no-history = يمكنك التراجع عن نقلة { NAME($men, list: "or") }. لكن بعد { $count ->
        [one] تراجع واحد
        [two] تراجعين
        [few] { $count } تراجعات
        [many] { $count } تراجعًا
       *[other] { $count } تراجع
    } على الأكثر، تحصل على وضعية لا تصل إليها أي مباراة مع بقاء هذا الحق.
proof-conclusion = إذن لا بد أن الملك أو الرخ قد تحرك. لا يجوز { NAME($side, form: "for") } التبييت في { NAME($wing) }.

proof-suppose-both = لنفترض أن { $rights } جائزان معًا. إذن القطع التي عليها علامة لم تتحرك قط.
proof-take-back = آخر من لعب هو { NAME($last) }، فحاول أن تتراجع عن نقلته.
proof-not-both = إذن لا يمكن أن يجوز { $rights } معًا.

proof-suppose-unmoved = إن جاز { NAME($side, form: "for") } التبييت في { NAME($wing) }، فهذا يعني أن { $men } لم يتحركا قط.
proof-still = القطع المشطوبة لم تتحرك قط أيضًا: البيادق التي في أماكنها الأصلية، وكل قطعة محبوسة.
proof-walls = { COUNT($squares) ->
        [1] البيدق على { $squares } لم يغادر عموده قط، فلم يتجاوزه شيء هناك.
        [2] البيدقان على { $squares } لم يغادرا عموديهما قط، فلم يتجاوزهما شيء هناك.
       *[other] البيادق على { $squares } لم تغادر أعمدتها قط، فلم يتجاوزها شيء هناك.
    }
proof-penned = لا يمكن أن تكون بداية { $men } من { NAME($starts, list: "or") }: لا طريق يعبر حدود المنطقة المحددة.
proof-way-is-closed = الطريق المرسوم يمر بالمربع { $square }، والقطعة التي هناك لم تتحرك قط.
proof-way-gives-check = في الطريق المرسوم كش من { $square }، وكان الملك سيضطر إلى الابتعاد.
proof-promoted = لم يبقَ مربع بداية مناسب يأتي منه { $men }، { COUNT($men) ->
        [1] فهو بيدق مُرقّى.
        [2] فهما بيدقان مُرقَّيان.
       *[other] فهي بيادق مُرقّاة.
    }
proof-some-promoted = مربعات البداية المناسبة الباقية لا تكفي ليأتي منها { $men }، فبين هذه القطع { $count ->
        [one] بيدق مُرقّى
        [two] بيدقان مُرقَّيان
        [few] { $count } بيادق مُرقّاة
        [many] { $count } بيدقًا مُرقّى
       *[other] { $count } بيدق مُرقّى
    }.
proof-no-pawn-to-spare = { $count ->
        [8] لكن ما زالت لدى { NAME($side) } بيادقه الثمانية كلها، فلم يُرقَّ أي منها.
       *[other] لكن ما زال لدى { NAME($side) } { $count } من بيادقه الثمانية، فالناقص منها لا يكفي.
    }
proof-no-way-to-promote = لكن لا يمكن لأي من بيادق { NAME($side) } الناقصة أن يكون قد ترقّى ثم وصل إلى { NAME($squares, list: "or") }.
proof-no-start = لا طريق يؤدي من وضعية البداية إلى حيث يقف { $men }.
proof-too-few-starts = لا يمكن أن تكون بداية { $men } إلا من { NAME($starts, list: "or") }. وهذه المربعات لا تكفي: ينقصها مربع واحد.
proof-captures = لتصل بيادق { NAME($side) } إلى حيث وصلت، كان عليها أن تأسر { $count ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } على الأقل.
proof-victims = { $count ->
        [0] لكن ما زالت لدى { NAME($side) } قطعه الست عشرة كلها.
       *[other] لكن { NAME($side) } لم يفقد إلا { $count } من قطعه الست عشرة.
    }
proof-victims-aloof = فقد { NAME($side) } { $missing } من قطعه الست عشرة. لكن القطعة الآتية من { NAME($starts, list: "or") } لا تصل أبدًا إلى حيث أسرت تلك البيادق. فعدد القطع التي كان يمكنها أسرها هو { $count }.
odd-number = عددًا فرديًا
even-number = عددًا زوجيًا
proof-parity = لا يمكن أن تكون قطعة عليها علامة قد أضاعت نقلة: الحصان يغيّر لون مربعه مع كل قفزة، ولم يكن للبقية مجال. إذن لعب الأبيض { $white } من النقلات، ولعب الأسود { $black }.
proof-wrong-turn = إذن لا يمكن أن يكون الدور { NAME($side, form: "for") }.

proofs = التبييت في هذه المسألة
right-disproved = { $right }: ثبت منعه
right-assumed = { $right }: نفترض جوازه
rights-exclude = { $rights }: لا يجتمعان
right-cannot-be-kept = { $right }: يسمح به FEN، لكن لا مباراة يمكن أن تكون قد حفظت هذا الحق
fen-in-doubt = هل يمكن أن تكون مباراة حقيقية قد حفظت هذه الحقوق؟
proof-look-at = { $side ->
        [white] انظر الآن إلى قطع الأبيض.
       *[black] انظر الآن إلى قطع الأسود.
    }
proof-bishop-colour = يبقى الفيل دائمًا على مربعات من لون واحد.
proof-what-shuts = تذكّر: لا شيء يعبر قطعة لم تتحرك قط، والقطعة التي تعطي كشًا من قرب للملك الثابت يجب أخذها فورًا.
proof-routes = الطرق التي تحتاج إلى أقل عدد من مرات الأسر: { $routes }.
proof-no-capture-left = إذن لم تأخذ أي قطعة أخرى شيئًا.
