key-help = Mit den Pfeiltasten gehst du von Feld zu Feld. Die Eingabetaste nimmt eine Figur auf und setzt sie ab, Escape bricht ab. S nennt die Stellung, O dieses Feld und L den letzten Zug. M nennt die Züge dieser Figur, Umschalt M ihre Schlagzüge. A sagt, wer dieses Feld angreift. K springt zum nächsten König, Q zur Dame, R zum Turm, B zum Läufer, N zum Springer und P zum Bauern. Mit Umschalt springst du zur vorigen Figur dieser Art. Mit einer Zahl springst du zur Reihe mit dieser Nummer. Mit I kommst du zum Eingabefeld, in das du einen Zug tippen kannst.
key-no-such-piece = Auf dem Brett steht { NAME($role, form: "gender") ->
        [feminine] keine
       *[other] kein
    } { NAME($role) }.
key-last-move = Letzter Zug: { $piece }, von { $from } nach { $to }.
key-no-last-move = Es gibt keinen letzten Zug.
key-moves = Züge: { MOVE(NAME($moves, list: "commas")) }.
key-no-moves = Von { $square } aus gibt es keinen solchen Zug.
key-attacked = { NAME($side) } greift { $square } mit { NAME($attackers, form: "dat") } an.
key-not-attacked = { NAME($side) } greift { $square } nicht an.
key-is-a-hint = Das wäre ein Tipp, und Tipps sind hier ausgeschaltet.

type-squares = Gib die Felder ein, die du markieren willst, zum Beispiel f1 g1.
type-not-understood = „{ $san }“ ist kein Zug. Gib einen Zug wie e4, { MOVE("Nf3") } oder O-O ein.
type-no-such-move = „{ $san }“ kann nicht gespielt werden.
type-nothing-moves = Jetzt kann keine Figur gezogen werden.
