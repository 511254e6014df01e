lesson-strategy = Quando e onde rocar

lesson-strategy_why = A coluna “e” ficou sem peões. O seu rei está parado no meio da estrada!
    .then = Um só lance resolveu duas coisas. O seu rei saiu do centro, e a sua torre chegou mais perto de lá.

lesson-strategy_rook-work = Depois do roque pequeno, o seu rei defende os três peões à frente dele. A torre costuma precisar de mais um lance para encontrar trabalho.
    .ask = Ponha uma torre na coluna que não tem peões.
    .hint = É a coluna de onde o seu rei saiu.
    .then = O roque pequeno costuma ser um pouco mais seguro do que o grande: o rei fica mais perto da borda.

lesson-strategy_long = O roque grande pede mais preparação, porque a dama também precisa sair. Mas tem uma recompensa.
    .ask = Faça o roque que deixa a sua torre numa coluna sem peões.
    .hint = Onde a torre termina, de cada lado?
    .then = A sua torre já começa a trabalhar.

lesson-strategy_tidy = De c1, o seu rei não defende o peão de a2.
    .ask = Mova o rei para defender esse peão.
    .hint = Um passo em direção ao canto.
    .then = Os jogadores costumam fazer esse ajuste depois do roque grande. É comum os dois lados fazerem o roque pequeno, e raro os dois fazerem o grande.

lesson-strategy_choose = Você joga com as pretas, e os dois roques são permitidos. Um bom abrigo precisa de um bom telhado.
    .ask = Faça o roque do lado em que os seus peões protegem melhor o rei.
    .hint = Um dos lados tem um buraco onde antes havia um peão.

lesson-strategy_opposite = Você é Bobby Fischer e joga contra Larsen, em 1958. Esta abertura se chama Siciliana Dragão.
    .ask = Faça o roque do lado oposto ao do rei preto.
    .hint = O rei preto está na ala do rei.
    .then = São os chamados roques opostos. Agora cada jogador pode lançar peões contra o rei adversário sem expor o seu.

lesson-strategy_storm = Agora você é Larsen, e a corrida começou.
    .ask = Ataque com o peão da coluna b: primeiro b5, depois b4.
    .then = Fischer atacou do outro lado, com os peões das colunas h e g, e ganhou a corrida.

lesson-strategy_lost = Há alguns lances, as brancas entregaram um bispo em f7.
    .hint = Que peça capturou esse bispo?
    .then = Nem tudo está perdido. O rei pode ir andando até o mesmo abrigo.

lesson-strategy_by-hand = Chegar lá com lances comuns se chama roque artificial, ou roque à mão.
    .ask = Leve a torre para f8 e depois o rei para g8.
    .hint = Primeiro a torre, senão o rei a deixa presa.
    .then = Demorou mais, mas ficou igualzinho a um roque.

lesson-strategy_by-hand-white = O seu rei teve de capturar em f1, e agora prende a sua torre.
    .ask = Avance uma casa com o peão da coluna g, e depois ponha o rei atrás dele.
    .hint = O peão abre espaço em g2.
    .then = O seu rei tem um abrigo, e a sua torre pode sair assim que o cavalo se mover.
