lesson-touch-move = Peça tocada, peça jogada

lesson-touch-move_king-first = Num torneio, se você toca numa peça de propósito, tem de jogar com ela, se puder. O juiz se chama árbitro, e aqui a torre não salta sozinha.
    .ask = Ponha o rei em g1 e depois a torre em f1.
    .then = Primeiro o rei, depois a torre, com uma só mão. Assim nunca há problema.

lesson-touch-move_rook-first = Agora faça na ordem errada. Estas são as regras da FIDE, a federação mundial de xadrez.
    .ask = Toque na torre de h1 e depois no rei.

lesson-touch-move_pay = Você tocou na torre e depois no rei. Não dá para voltar atrás.
    .hint = A primeira peça em que você tocou tem de se mover, sozinha.
    .then = Agora essa torre nunca mais pode rocar.

lesson-touch-move_finish = Você joga com as pretas e soltou o rei em g8. É tarde demais para mudar de ideia.
    .hint = A torre ainda tem de passar para o outro lado.

lesson-touch-move_illegal = As brancas querem rocar, mas não viram o bispo em c5.
    .hint = O roque é ilegal aqui. O roque conta como lance de qual peça?
    .then = Primeiro olhe, depois toque!

lesson-touch-move_illegal-black = Você joga com as pretas e tocou no rei e depois na torre. Só agora vê o bispo em a3.
    .hint = Você não pode rocar, mas tocou primeiro no rei.
    .then = Por um toque distraído, você ficou sem roque pelo resto da partida.

lesson-touch-move_stuck = Desta vez, as brancas esqueceram o bispo em f1.
    .hint = O rei tem algum lance?

lesson-touch-move_adjust = A sua torre está torta. Na sua vez, você pode ajeitá-la, se avisar antes.
    .ask = Aperte “Eu arrumo” e depois toque na torre de h8.
    .then = Você também pode dizer em francês: j'adoube.

lesson-touch-move_two-hands = Rocar com as duas mãos parece rápido. Veja o que um árbitro da FIDE acha disso.
    .ask = Escolha “Duas mãos”, ponha o rei em g1 e a torre em f1, e acione o relógio.

lesson-touch-move_us = Os Estados Unidos têm o seu próprio regulamento. Talvez você ouça dizer que ele deixa tocar primeiro na torre. Você tocou na torre e depois no rei.
    .hint = Esse regulamento mudou em 2015.
    .then = Desde 2015, a regra principal dos EUA é igual à da FIDE nesse ponto.

lesson-touch-move_us-variation = Alguns torneios dos EUA ainda usam a regra antiga, que perdoa esse erro. Você tocou na torre num desses torneios.
    .ask = Faça o roque mesmo assim: rei para g8, depois torre para f8.
    .then = Comece pelo rei, e você nunca vai precisar perguntar qual regra está valendo.

lesson-touch-move_let-go = Um último descuido. Os seus dedos soltam o rei no meio do caminho.
    .ask = Solte o rei em f1.
    .then = Esse lance é permitido, por isso vale. Segure o rei até chegar a g1!

lesson-touch-move_late = Você fez o roque e o seu rei terminou em xeque, mas só viram isso três lances depois. No xadrez clássico, mesmo assim, o árbitro manda voltar os lances.
    .hint = Você tocou primeiro no rei.
    .then = O seu adversário também ganha mais dois minutos.

lesson-touch-move_late-blitz = As pretas acabaram de rocar passando por xeque, e acionaram o relógio.
    .hint = Sem árbitro observando, os próprios jogadores têm de prestar atenção.
    .then = Por isso, no blitz, reclame antes de jogar.

lesson-touch-move_lapse = As brancas acabaram de rocar, mas tocaram primeiro na torre. Você pode chamar o árbitro, desde que ainda não tenha tocado em nenhuma peça.
    .ask = Toque no seu cavalo de g8.
    .then = Agora é tarde demais para reclamar, e o roque das brancas vale.
