### Annotated games, and the other notations in which they come.

game-of = Game { $number } of { $total }
first-games = The first { $limit } games of { $total }
switch-drops-moves = These rules would not have led to this position, so it is shown without its moves. Switch back to see the moves.
switch-does-not-fit = This position cannot arise under the rules “{ $rules }”.

## The moments at which castling matters, and their marks in the list of moves.

moment-right-lost = { MOVE($san) }: { NAME($side) } loses a right to castle or leap.
moment-barred = Move { $number }: an attack stops { NAME($side, form: "whose") } { MOVE(NAME($moves)) }.
moment-before-castle = { NAME($side) } is about to play { MOVE($san) }.
# A leap counts as a castle here.
legend-castles = castling move
legend-bars = stops castling for now
legend-loses = loses a right to castle

## Other languages' piece letters. $tag and $tags are values of the attribute letters.

two-alphabets = These moves are different games in { $languages } letters. Set letters to { NAME($tags, list: "or") }.
move-foreign-letter = { $san } is not understood: { $letter } is no piece letter in { $language }. Use { $known }.
note-letters = The piece letters were read as { NAME($languages, list: "or") }.
note-english-assumed = { $san } was read with the English piece letters. In { $language } it would be another move; for that, set letters to { $tag }.
note-descriptive = The moves were read as English descriptive notation.
language-de = German
language-nl = Dutch
language-fr = French
language-es = Spanish
language-it = Italian
language-pt = Portuguese
language-pl = Polish
language-cs = Czech
language-hu = Hungarian
language-ru = Russian

## Variations.

note-variation-stopped = A variation cannot be played from “{ $text }” on. That part is kept as a comment.
note-too-many-variations = The variations have more than { $limit } half-moves. The later ones are kept as comments.
