to-move = الدور { NAME($side, form: "for") }.
checkmate = كش مات! فاز { NAME($winner) }.
stalemate = لا نقلة قانونية ولا كش. انتهت المباراة بالتعادل.
nothing-to-move = ليس لدى { NAME($side) } ما يحرّكه. تراجع لتحاول من جديد.
played = لعب { NAME($side) } { MOVE($san) }.
castled = بيّت { NAME($side) } في { NAME($wing) }: { MOVE($san) }.
picked-up = رفعتَ { NAME($role) } من { $square }.
goes-back = يعود { NAME($role) } إلى { $square }.
not-your-man = هذه القطعة { NAME($side, form: "for") }.

choose-promotion = اختر القطعة التي يُرقّى إليها البيدق.
choose-king = اختر مربع الملك.
choose-rook = اختر مربع الرخ.
choose-rook-or-step = للتبييت اختر رخًا. وللخطوة العادية اختر الملك.
choose-pawn = اختر بيدقًا ليتقدم أيضًا، أو اختر الملك ليقفز وحده.

chessboard = رقعة الشطرنج. اضغط علامة الاستفهام لتعرف مفاتيحها.
pieces = القطع
type-move = اكتب نقلة
shown-castle = تعرض الرقعة الملك وهو ينطلق من { $from } إلى { $to }.
square-separator = {"، "}
square-empty = فارغ
square-half-made = نقلة لم تكتمل
square-choice = اختر { NAME($role) } هنا
square-target = نقلة ممكنة

reset = إعادة
watch-again = شاهد ثانية

reconstruction = إعادة بناء

bad-choice = «{ $value }» ليست من قيم { $name }. استعمل { NAME($allowed, list: "or") }.
bad-castle = «{ $value }» ليس تبييتًا هنا. حدّد لونًا أو جناحًا أو كليهما، مثل black kingside.
bad-mark = «{ $value }» ليست علامة على هذه الرقعة. اكتب السهم هكذا Ge1g1، والدائرة هكذا Rf7.
bad-ranks = يجب أن تكون قيمة ranks بين 1 و{ $last }، مثل ⁦1-4⁩، وليس «{ $value }».
own-words = { $text }
pieces-not-loaded = تعذّر تحميل الصورة «{ $address }». تحقق من العنوان في pieces، إذ يجب أن يحتوي على { "{piece}" }.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
