game-of = Partie { $number } von { $total }
first-games = Die ersten { $limit } von { $total } Partien
switch-drops-moves = Mit diesen Regeln wäre es nicht zu dieser Stellung gekommen, deshalb siehst du sie ohne die Züge. Wechsle zurück, um die Züge zu sehen.
switch-does-not-fit = Diese Stellung kann nach den Regeln „{ $rules }“ nicht entstehen.

moment-right-lost = { MOVE($san) }: { NAME($side) } verliert ein Recht zur Rochade oder zum Sprung.
moment-barred = Zug { $number }: Wegen eines Angriffs kann { NAME($side) } nicht { MOVE(NAME($moves, list: "or")) } spielen.
moment-before-castle = { NAME($side) } spielt gleich { MOVE($san) }.
legend-castles = Rochade
legend-bars = verhindert vorerst die Rochade
legend-loses = verliert ein Rochaderecht

two-alphabets = Je nach Sprache der Figurenbuchstaben ({ $languages }) ergeben diese Züge verschiedene Partien. Bitte letters auf { NAME($tags, list: "or") } setzen.
move-foreign-letter = { $san } ist nicht lesbar: { $letter } ist auf { $language } kein Figurenbuchstabe. Möglich sind { $known }.
note-letters = Die Figurenbuchstaben wurden als { NAME($languages, list: "or") } gelesen.
note-english-assumed = { $san } wurde mit den englischen Figurenbuchstaben gelesen. Auf { $language } wäre es ein anderer Zug; dafür bitte letters auf { $tag } setzen.
note-descriptive = Die Züge wurden als englische beschreibende Notation gelesen.
language-de = Deutsch
language-nl = Niederländisch
language-fr = Französisch
language-es = Spanisch
language-it = Italienisch
language-pt = Portugiesisch
language-pl = Polnisch
language-cs = Tschechisch
language-hu = Ungarisch
language-ru = Russisch

note-variation-stopped = Eine Variante lässt sich ab „{ $text }“ nicht spielen. Dieser Teil bleibt als Kommentar erhalten.
note-too-many-variations = Die Varianten haben mehr als { $limit } Halbzüge. Die späteren bleiben als Kommentare erhalten.
