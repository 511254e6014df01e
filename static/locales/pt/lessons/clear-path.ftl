lesson-clear-path = Abra o caminho

lesson-clear-path_crowded = Que tal rocar logo no primeiro lance?
    .then = Todas as casas entre o rei e a torre devem estar vazias.

lesson-clear-path_blockers = Duas peças ocupam a sua ala do rei. Agora olhe para o outro lado.
    .hint = Olhe todas as casas entre o rei e a torre de a1.
    .then = Três peças aqui e duas lá. É por isso que o roque pequeno costuma ser mais rápido.

lesson-clear-path_clear = O seu cavalo já saiu. Só uma peça continua no caminho.
    .ask = Mova o bispo e depois faça o roque.
    .hint = O peão em g3 abriu uma porta para o bispo.
    .then = Uma peça no caminho só faz você esperar. Você pode rocar depois.

lesson-clear-path_black-empty = Você joga com as pretas e já pensa nos próximos lances.
    .hint = A torre também precisa de espaço, não só o rei.

lesson-clear-path_b8 = O seu bispo e a sua dama já saíram.
    .hint = Siga o caminho da torre, além do caminho do rei.
    .then = O rei nunca pisa em b8, mas a torre precisa passar por lá.

lesson-clear-path_b1 = Agora as brancas têm o mesmo problema.
    .hint = Quem ainda não saiu, entre o seu rei e a torre de a1?
    .then = Com b1 vazia, a torre consegue passar.

lesson-clear-path_enemy = Um cavalo branco foi parar em g8. Será que o seu rei pode rocar e comer esse cavalo?
    .then = O roque nunca captura, e nunca salta por cima de uma peça adversária.

lesson-clear-path_ready = Olhe a sua primeira fileira, para a esquerda e para a direita.
    .hint = Todas as peças já saíram das casas entre o rei e a torre?
