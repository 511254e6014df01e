game-of = المباراة { $number } من { $total }
first-games = المباريات الأولى: { $limit } من أصل { $total }
switch-drops-moves = ما كانت المباراة لتصل إلى هنا بهذه القواعد، فتظهر الوضعية وحدها. عُد إلى القواعد السابقة لترى النقلات.
switch-does-not-fit = لا يمكن أن تنشأ هذه الوضعية بقواعد «{ $rules }».

moment-right-lost = { MOVE($san) }: يفقد { NAME($side) } حقًا في التبييت أو القفز.
moment-barred = النقلة { $number }: تهديد يمنع { NAME($side) } من { MOVE(NAME($moves)) }.
moment-before-castle = يوشك { NAME($side) } أن يلعب { MOVE($san) }.
legend-castles = نقلة تبييت
legend-bars = تمنع التبييت مؤقتًا
legend-loses = تضيّع حقًا في التبييت

two-alphabets = هذه النقلات تعطي مباريات مختلفة بالحروف { $languages }. اجعل قيمة letters هي { NAME($tags, list: "or") }.
move-foreign-letter = تعذّر فهم { $san }: الحرف { $letter } ليس حرف قطعة في { $language }. استعمل { $known }.
note-letters = قُرئت حروف القطع باللغة { NAME($languages, list: "or") }.
note-english-assumed = قُرئت { $san } بحروف القطع الإنجليزية. وهي في { $language } نقلة أخرى؛ إن أردت ذلك فاجعل قيمة letters هي { $tag }.
note-descriptive = قُرئت النقلات بالتدوين الوصفي الإنجليزي.
language-de = الألمانية
language-nl = الهولندية
language-fr = الفرنسية
language-es = الإسبانية
language-it = الإيطالية
language-pt = البرتغالية
language-pl = البولندية
language-cs = التشيكية
language-hu = المجرية
language-ru = الروسية

note-variation-stopped = لا يمكن لعب أحد التفريعات بدءًا من «{ $text }». حُفظ ذلك الجزء تعليقًا.
note-too-many-variations = عدد أنصاف النقلات في التفريعات يزيد على { $limit }. حُفظت التفريعات الأخيرة تعليقات.
