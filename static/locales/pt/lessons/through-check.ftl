lesson-through-check = Não vale passar por xeque

lesson-through-check_cross = Você não está em xeque, e g1 é segura. O que pode dar errado?
    .then = O rei não pode passar correndo por uma casa atacada. É ali que a sua torre iria parar, por isso ela nunca termina o roque sob ataque.

lesson-through-check_three = Pense no caminho do rei como pedras para atravessar um rio.
    .hint = De onde o rei sai, por onde passa e onde termina?

lesson-through-check_mend = O bispo em a6 não precisa estragar a sua partida.
    .hint = Ponha alguma coisa na diagonal entre a6 e f1.
    .then = Era só esperar. Quando o ataque é bloqueado ou desaparece, você pode rocar.

lesson-through-check_spot = Você joga com as pretas. Os atacantes podem estar bem longe.
    .hint = Siga as diagonais que levam a f8.

lesson-through-check_d8 = O seu rei e as suas torres não se moveram. Confira os dois caminhos do rei.
    .hint = A torre branca em d1 vê a coluna inteira.
    .then = A torre em d1 vigia d8, por isso só o roque pequeno era possível.

lesson-through-check_d1 = Agora é a vez de as brancas olharem para os dois lados.
    .hint = O rei passaria por d1 de um lado e por f1 do outro.

lesson-through-check_last-rook = As brancas já moveram a torre da ala do rei. A de a1 nunca se moveu.
    .hint = Por qual casa o rei passaria?
    .then = Ter o direito não basta. O caminho também precisa ser seguro.

lesson-through-check_stop = Você se lembra do truque do bispo? Agora é a sua vez de usá-lo.
    .hint = Aponte um bispo para f8.
    .then = O rei preto vai ter de esperar no centro.
