which-colour = بأي لون لعبت؟
colour-choice = { NAME($side) }
i-was = لعبتُ ب{ NAME($side) }
reply-yes = نعم
reply-no = لا
how-in-an-app = لتبيّت في تطبيق، حرّك الملك لا الرخ: اسحبه مربعين نحو الرخ، أو ضعه فوق الرخ.

when-at = في النقلة { $number }
when-from = ابتداءً من النقلة { $number }
when-between = من النقلة { $first } إلى النقلة { $last }
story-crossing = { $when } كان طريق ملكك يمرّ بالمربع { $square }، وهو مربع يهدده { $attackers }.
story-landing = { $when } كان ملكك سيقف بعد التبييت على { $square }، وهو مربع يهدده { $attackers }.
story-in-check = { $when } كان ملكك في حالة كش من { $attackers }، ولا يجوز التبييت للهروب من الكش.
story-blocked = { $when } كان الطريق يسدّه { $men }، فلم يكن بإمكانك التبييت في { NAME($wing) }.
story-open = { $when } كان بإمكانك التبييت في { NAME($wing) }.
story-too-late = في النقلة { $number } كان أوان التبييت في { NAME($wing) } قد فات.
story-king-moved = في النقلة { $number } تحرّك ملكك، فضاع حق التبييت.
story-rook-moved = في النقلة { $number } تحرّك ذلك الرخ، فضاع حق التبييت معه.
story-rook-captured = في النقلة { $number } أُسِر ذلك الرخ، فضاع التبييت في جناحه.
story-castled = في النقلة { $number } بيّتَّ في { NAME($wing) }.
strip = تبييتك، نقلة بنقلة
strip-stretch = { $wing }، { $when }: { $outlook }

wing-title = { $title }
lone-must-have-moved = لا شيء على الرقعة يمنع التبييت. إذا رُفض تبييتك وكان الدور لك، فلا بد أن ملكك أو ذلك الرخ تحرّك من قبل، حتى لو عاد إلى مكانه.
lone-king-moved = ممنوع نهائيًا: ملكك تحرّك من قبل.
lone-rook-moved = ممنوع نهائيًا: ذلك الرخ تحرّك من قبل.
lone-not-your-turn = ليس الآن: الملك الآخر في حالة كش، فالدور ليس لك.
lone-ask-king = هل تحرّك ملكك من قبل؟
lone-ask-rook = هل تحرّك رخّك في { NAME($wing) } من قبل؟
lone-mend = إذا رأيت قطعة غير صحيحة، فاضغط على مربعها.
lone-what-on = ماذا يوجد على { $square }؟
lone-other-colour = تغيير اللون
lone-set-up = تحرير ومتابعة اللعب

picture-yours = الرقعة التي في صورتك
picture-doubts = { $count ->
        [one] لسنا متأكدين من المربع المحاط بدائرة. اختر ما يوجد عليه.
        [two] لسنا متأكدين من المربعين المحاطين بدائرتين. اختر ما يوجد على كل منهما.
       *[other] لسنا متأكدين من المربعات المحاطة بدوائر، وعددها { $count }. اختر ما يوجد على كل منها.
    }
picture-turn = الرقعة مقلوبة
picture-no-board = لم نجد رقعة شطرنج في هذه الصورة. نستطيع قراءة لقطة شاشة تظهر فيها الرقعة كاملة، لكن لا نستطيع قراءة صورة بالكاميرا. إذا كانت رقعتك حقيقية، فاختر «رقعة خشبية».
picture-too-large = هذه الصورة أكبر من الحد، وهو { $megabytes } ميغابايت أو { $megapixels } ميغابكسل. لقطة الشاشة أصغر حجمًا.
picture-not-opened = لا يستطيع هذا المتصفح فتح هذه الصورة. جرّب لقطة شاشة بصيغة PNG أو JPEG.
picture-reader-missing = تعذّر تحميل قارئ الصور. تحقق من اتصالك، وأعد المحاولة.

interview-lead = انظر إلى رقعتك. لن يزيد عدد أسئلتنا على { $total }، وكل صورة مجرد مثال.
interview-wing = مع أي رخ تريد أن تبيّت؟
interview-step = السؤال { $number } من { $total }
interview-example = مثال
interview-back = رجوع
interview-other-rook = جرّب الرخ الآخر
interview-moved = هل تحرّك ملكك أو ذلك الرخ من قبل في هذه المباراة، حتى لو عاد إلى مكانه؟
interview-has-moved = ممنوع نهائيًا مع ذلك الرخ. إذا كان الرخ وحده هو الذي تحرّك، فقد تستطيع التبييت مع الرخ الآخر.
interview-between = هل توجد أي قطعة بين ملكك وذلك الرخ؟
interview-is-between = ليس الآن: يجب أن تكون كل المربعات بينهما فارغة. قد تستطيع التبييت لاحقًا.
interview-check = هل ملكك في حالة كش الآن؟
interview-is-check = ليس الآن: لا يجوز التبييت للهروب من الكش. إذا سددت طريق الكش أو أسرت القطعة المهاجمة، وتركت ملكك في مكانه، فقد تستطيع التبييت لاحقًا.
interview-attacked = هل يهدد خصمك المربع { NAME($squares, list: "or") }، وهما أقرب مربعين إلى ملكك في تلك الجهة؟
interview-is-attacked = ليس الآن: لا يجوز لملكك أن يعبر مربعًا مهدَّدًا ولا أن يقف عليه. قد تستطيع التبييت لاحقًا.
interview-allowed = يمكنك التبييت! حرّك الملك مربعين أولًا، ثم اقفز بالرخ فوقه. لا يهم إن كان الرخ مهدَّدًا، أو إن كان ملكك قد تعرّض لكش من قبل.
