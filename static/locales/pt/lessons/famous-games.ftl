lesson-famous-games = Roques famosos

lesson-famous-games_lasker-right = Londres, 1912. Edward Lasker entregou a dama para perseguir o rei de George Thomas pelo tabuleiro.
    .hint = O rei branco ou a torre de a1 já se moveu alguma vez?
    .then = Guarde isso na memória.

lesson-famous-games_lasker-hunt = Você é Lasker. Continue perseguindo esse rei!
    .ask = Dê xeque com o bispo em e2, e depois com a torre em h2.
    .then = O rei preto veio parar na primeira fileira das brancas.

lesson-famous-games_lasker-mate = Lasker terminou a partida com Rd2, xeque-mate. Só havia mais uma maneira de dar mate.
    .ask = Encontre o xeque-mate que Lasker não jogou.
    .hint = Mova o rei e a torre de uma só vez.
    .then = O roque pode dar xeque, e até xeque-mate.

lesson-famous-games_morphy = Nova Orleans, 1850. Paul Morphy começou sem a torre da dama, para dar uma chance ao adversário. Agora veja onde está o rei preto!
    .hint = A sua torre de h1 poderia atacar pela primeira fileira, mas o seu rei está no caminho.
    .then = Que final! A partida também foi publicada com a data de 1858.

lesson-famous-games_day-chase = Lugano, 1968. Você é Lawrence Day, e o rei de Lodewijk Prins está fugindo.
    .ask = Dê xeque com a dama em e4.
    .then = Day escreveu que Prins desistiu aqui. Mas as coleções de partidas mostram como o jogo poderia ter continuado.

lesson-famous-games_day-mate = Nesses lances a mais, o rei branco é empurrado para um canto do seu lado do tabuleiro. Re7 seria xeque-mate, mas há um modo mais bonito.
    .ask = Dê xeque-mate com o roque.
    .hint = Você ainda tem uma torre.
    .then = Um lindo final, embora provavelmente nunca tenha sido jogado no tabuleiro.

lesson-famous-games_first-castle = Dublin, 1973. Você é Wolfgang Heidenfeld e joga contra Nick Kerins. Lembre-se deste lance!

lesson-famous-games_second-castle = Bem mais tarde, na mesma partida, o seu rei voltou a e1. A torre de a1 parece pronta.
    .then = Heidenfeld fez mesmo o roque pela segunda vez, e a partida continuou! Era ilegal, e ainda assim ele perdeu.

lesson-famous-games_late = Esta é a partida Bobotsov contra Ivkov, de 1966. Já estamos no lance 46!
    .hint = Existe alguma regra sobre até quando se pode rocar?
    .then = Bobotsov fez o roque aqui. O direito nunca se perde com o tempo.
