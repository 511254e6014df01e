opponent-to-move = Der Computer spielt { NAME($side) } und ist am Zug.
opponent-waits = Der Computer wartet, solange du zurückblickst. Geh zum letzten Zug, um weiterzuspielen.
let-opponent-move = Computer ziehen lassen
draw-by-repetition = Dieselbe Stellung stand dreimal auf dem Brett. Die Partie endet remis.
draw-by-fifty-moves = Fünfzig Züge lang wurde nichts geschlagen und kein Bauer gezogen. Die Partie endet remis.
draw-by-dead-material = Keine Seite hat noch genug Figuren zum Mattsetzen. Die Partie endet remis.
draw-is-modern = Das ist die heutige Regel. Wir verwenden sie hier, damit die Partie ein Ende hat.

goal-castle = Dein Ziel: Rochiere mit deinem König.
goal-reached = Du hast im { $number }. Zug rochiert. Gut gemacht! Du kannst weiterspielen oder zurückschauen.
goal-lost = In dieser Partie kannst du nicht mehr rochieren. Mit „Zurück“ kannst du es noch einmal versuchen.
goal-too-late = Die Partie war zu Ende, bevor du rochiert hast.
review-help = Wähle einen Moment, um ihn auf dem Brett zu sehen.
moment-passed-up = Zug { $number }: { NAME($side) } hätte { MOVE(NAME($moves, list: "or")) } spielen können
new-game = Neue Partie
opponent-plays = { $side ->
        [white] Der Computer spielt Weiß.
       *[black] Der Computer spielt Schwarz.
    }
