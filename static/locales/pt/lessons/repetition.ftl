lesson-repetition = A mesma posição?

lesson-repetition_dance = Quando a mesma posição aparece três vezes, um jogador pode pedir o empate. Vamos fazer uma posição voltar.
    .ask = Leve o cavalo para f3 e depois de volta para g1.
    .then = É a segunda vez que esta posição aparece.

lesson-repetition_third = Os cavalos dançaram de novo, para lá e para cá.
    .hint = Quantas vezes você viu esta posição na vez das brancas?

lesson-repetition_rook-dance = Você joga com as pretas e poderia rocar agora. Em vez disso, experimente uma dança com a torre.
    .ask = Leve a torre para g8 e depois de volta para h8.
    .then = Todas as peças voltaram para onde estavam.

lesson-repetition_different = A imagem é a mesma. E a posição?
    .then = Um direito de rocar se perdeu, por isso a posição é nova.

lesson-repetition_blocked = Aqui o seu bispo está no caminho, então você ainda nem poderia rocar.
    .ask = Leve a torre para g1 e depois de volta para h1.
    .then = Esta também é uma nova posição. O que conta é o direito, mesmo quando você ainda não pode usá-lo.

lesson-repetition_miles = Tilburg, 1986. Você é Tony Miles e joga contra Anatoly Karpov. O seu rei e as suas torres nunca se moveram.
    .ask = Leve a torre para a4 e depois de volta para a8.
    .then = Depois, os jogadores repetiram a mesma dança mais uma vez.

lesson-repetition_karpov = Karpov viu esta imagem depois dos seus lances 22, 24 e 26. Ele pediu o empate.
    .hint = As pretas tinham os mesmos direitos nas três vezes?
    .then = O pedido de Karpov foi recusado e lhe custou minutos no relógio. Mesmo assim, os jogadores concordaram com o empate.

lesson-repetition_claim = Miles poderia ter pedido o empate corretamente, dizendo ao árbitro qual seria o seu próximo lance.
    .ask = Faça o lance que realmente repete uma posição pela terceira vez.
    .hint = O que as pretas jogaram nos lances 22 e 24?
    .then = Todas as vezes que a torre esteve em a4, ela já não podia rocar. Por isso, essas três posições são mesmo iguais.
