opponent-to-move = O computador joga com { NAME($side, form: "the") }, e é a vez dele.
opponent-waits = O computador espera enquanto você revê a partida. Vá ao último lance para continuar.
let-opponent-move = Deixar o computador jogar
draw-by-repetition = A mesma posição apareceu três vezes. A partida está empatada.
draw-by-fifty-moves = Passaram cinquenta lances sem captura nem lance de peão. A partida está empatada.
draw-by-dead-material = Nenhum lado tem peças suficientes para dar xeque-mate. A partida está empatada.
draw-is-modern = Esta é a regra de hoje, que usamos aqui para a partida ter fim.

goal-castle = O seu objetivo: fazer o roque.
goal-reached = Você fez o roque no lance { $number }. Muito bem! Pode continuar ou rever a partida.
goal-lost = Você não pode mais rocar nesta partida. Use Desfazer para tentar de novo.
goal-too-late = A partida terminou antes de você rocar.
review-help = Escolha um momento para vê-lo no tabuleiro.
moment-passed-up = Lance { $number }: { NAME($side, form: "the") } podiam ter jogado { MOVE(NAME($moves, list: "or")) }
new-game = Nova partida
opponent-plays = { $side ->
        [white] O computador joga com as brancas.
       *[black] O computador joga com as pretas.
    }
