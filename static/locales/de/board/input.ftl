nothing-entered = Es wurde nichts eingegeben. Bitte eine FEN oder PGN einfügen.
text-too-large = Der Text ist größer als die erlaubten 1 MB. Bitte nur eine Partie oder Stellung einfügen.
too-many-moves = Die Partie ist länger als die erlaubten 2000 Halbzüge.
too-deep = Die Varianten sind tiefer verschachtelt als die erlaubten 64 Ebenen.
link-without-fen = Der Link enthält keine FEN. Bitte den Link öffnen und stattdessen die FEN oder PGN einfügen.
unknown-rules = Es gibt kein Regelwerk „{ $id }“. Möglich ist { NAME($known, list: "or") }.
unknown-variant = { $variant ->
        [atomic] Atomic können wir nicht spielen. Dort rochiert man wie sonst, aber ein Feld neben dem gegnerischen König gilt nie als angegriffen, und explodiert ein Turm, ist seine Rochade weg.
        [antichess] Räuberschach können wir nicht spielen. Dort gibt es keine Rochade.
        [crazyhouse] Crazyhouse können wir nicht spielen. Dort rochiert man wie sonst, aber nie mit einem eingesetzten Turm.
        [horde] Horde können wir nicht spielen. Dort hat Weiß keinen König, also rochiert nur Schwarz, und zwar wie sonst.
       *[other] Die Variante { $name } können wir nicht spielen.
    }
no-moves = „{ $text }“ enthält keine Stellung und keinen Zug. Bitte eine FEN oder PGN einfügen oder eine Startstellung wie „chess960 518“ nennen.
bad-start-number = Es gibt keine Chess960-Startstellung { $number }. Die Nummern reichen von 0 bis 959.
bad-ply = ply muss eine ganze Zahl von 0 bis { $last } sein, nicht „{ $value }“.
bad-variation = { $count ->
        [0] Diese Partie hat keine Varianten, also auch keine Variante „{ $value }“.
       *[other] variation muss eine ganze Zahl von 1 bis { $count } sein, nicht „{ $value }“.
    }
no-position = Das Brett hat keine Stellung.

fen-rank-count = Die FEN hat { $found } { $found ->
        [one] Reihe
       *[other] Reihen
    } statt { $expected }.
fen-rank-length = Reihe { $rank } der FEN hat { $found } { $found ->
        [one] Feld
       *[other] Felder
    } statt { $expected }.
fen-rank-sign = Reihe { $rank } der FEN enthält das unbekannte Zeichen { $sign }.
fen-turn = Die Seite am Zug muss in der FEN w oder b sein, nicht „{ $word }“.
fen-rights-letter = Die Rochadeangabe der FEN enthält den unbekannten Buchstaben { $letter }. Möglich sind K, Q, k, q, die Linie eines Turms oder -.
fen-en-passant = Die En-passant-Angabe der FEN muss ein Feld oder - sein, nicht „{ $word }“.
fen-counter = Die Zugzähler der FEN müssen ganze Zahlen von 0 bis 999999 sein, nicht „{ $word }“.
fen-piece-letter = Die FEN hat auf { $square } den unbekannten Figurenbuchstaben { $letter }. Das Regelwerk { $rules } verwendet { $known }.
wrong-size = Die Stellung hat die Brettgröße { $found }, aber { $rules } wird auf { $expected } gespielt.
would-fit = Mit dem Regelwerk { NAME($rules, list: "or") } würde es gehen.
no-king = { NAME($side) } ist am Zug, hat aber keinen König.
many-kings = { NAME($side) } hat { $count } Könige statt einem.
pawn-on-edge = Auf { $square } steht ein Bauer, aber auf Reihe { $rank } kann kein Bauer stehen.
opposite-check = { NAME($checked) } steht im Schach (von { $from } aus), aber { NAME($mover) } ist am Zug. Bitte die Seite am Zug ändern.

unclosed-comment = Ein Kommentar ist nicht geschlossen: Er beginnt in Zeile { $line } und braucht eine {"}"}.
unclosed-variation = Eine Variante ist nicht geschlossen: Sie beginnt in Zeile { $line } und braucht eine ).
unclosed-tag = Ein Tag ist nicht geschlossen: Es beginnt in Zeile { $line } und braucht eine ].
stray-bracket = Die Klammer { $sign } in Zeile { $line } schließt nichts.
move-not-understood = „{ $san }“ ist nicht lesbar. Bitte eine FEN angeben oder Züge wie e4, { MOVE("Nf3") } und O-O.
move-letter = { $san } ist nicht lesbar: Der Figurenbuchstabe { $letter } ist unbekannt. Es gibt { MOVE($known) }.
move-ambiguous = { $san } ist mehrdeutig: Gemeint sein kann { MOVE(NAME($moves, list: "or")) }.
move-missing = Vor { $san } fehlt ein Zug von { NAME($side) }.
move-illegal = { $san } ist regelwidrig: { NAME($side) } hat keine Figur, die diesen Zug machen kann.
move-into-check = { $san } ist regelwidrig: Der König stünde im Schach.
move-castle-as-king = { $san } ist regelwidrig; die Rochade schreibt man { $proper }.
move-no-such-special = { $san } ist kein Zug im Regelwerk { $rules }. Sonderzüge schreibt man dort wie { MOVE($example) }.
move-illegal-castle = { $san } ist regelwidrig.

argument-not-object = Erwartet wird ein Objekt mit { NAME($names, list: "commas") }.
argument-not-text = { $name } muss ein String sein, nicht { $kind }.
actions-not-list = actions muss eine Liste sein.
in-action = Aktion { $number }:
act-no-such-square = Auf diesem Brett gibt es kein Feld { $name }.
act-empty-square = Das Feld { $square } ist leer.
act-already-made = Der Zug { MOVE($san) } ist schon ausgeführt; nur die Uhr darf noch gedrückt werden.
act-unknown = Eine Aktion ist touch (ein oder zwei Felder), place (zwei Felder), adjust (ein Feld), play, hands (1 oder 2) oder clock.

note-white-assumed = Die FEN sagt nicht, wer am Zug ist. Deshalb ist Weiß am Zug.
note-rights-assumed = Die FEN nennt keine Rochaderechte. Wir nehmen an, dass Könige und Türme auf ihren Startfeldern nie gezogen haben.
note-right-dropped = Das Rochaderecht { $letter } wurde gestrichen: König oder Turm steht nicht auf dem Startfeld.
note-en-passant-dropped = Das En-passant-Feld { $square } wurde gestrichen: Dort kann kein Bauer schlagen.
note-perhaps-shuffled = Falls dies eine Chess960-Stellung ist: Mit dem Regelwerk chess960 bleiben ihre Rechte erhalten.
note-rules-implied = Die Stellung wurde nach dem Regelwerk { $rules } gelesen.
note-variant-overruled = Der Text nennt die Variante { $name }, aber es gelten die gewählten Regeln.
note-fen-tag-overruled = Die Partie nennt eine andere Startstellung, aber es gilt die angegebene.
note-shuffled-start = Chess960-Startstellung Nummer { $number }.
note-skipped = Dieser Text wurde übersprungen: „{ $text }“
note-moves-found = Aus dem Text gelesen: die Züge von { MOVE($first) } bis { MOVE($last) }.
note-position-found = Aus dem Text gelesen: eine Stellung mit { $count } Figuren.
note-moves-skipped = Das sieht nach { $count ->
        [one] einem Zug
       *[other] Zügen
    } aus und wurde weggelassen: { NAME($words, list: "commas") }.
note-more-games = Der Text enthält mehrere Partien. Die erste wurde geladen.
note-more-positions = Der Text enthält mehrere Stellungen. Die erste wurde geladen.
note-stray-bracket = Die Klammer { $sign } in Zeile { $line } schließt nichts und wurde übersprungen.
note-unclosed-tag = Das Tag { $name } ist nicht geschlossen. Es wurde bis zum Zeilenende gelesen.
note-semicolons = Die Semikolons wurden als Trennzeichen zwischen Zügen gelesen, nicht als Beginn von Kommentaren.
note-lone-n = Ein einzelnes N kann einen Springer oder eine Neuerung meinen. Der Zug danach wurde als { $san } gelesen.
note-null-move = { $san } ist ein Nullzug: Die andere Seite kommt an den Zug, und die Rechte bleiben erhalten.
note-odd-number = Die Zugnummern springen bei { $san }. Bitte prüfen, ob ein Zug fehlt.
note-letter-case = Die Großschreibung wurde korrigiert, zuerst in { $san }. Ein kleines b meint den Bauern, wo immer ein Bauer den Zug machen kann.
key-ignored = „{ $key }“ hat hier keine Bedeutung und wurde ignoriert. Die Schlüssel sind { $names }.
key-mistaken = „{ $key }“ hat hier keine Bedeutung, die Antwort würde also etwas anderes betreffen. Die Schlüssel sind { $names }.
