lesson-rights = O direito de rocar

lesson-rights_king-walk = Você começa cada partida com o direito de rocar. Vamos ver como é fácil perdê-lo.
    .ask = Leve o rei para e2 e depois de volta para e1.
    .then = Tudo parece estar como antes. Mas será que está?

lesson-rights_king-back = O seu rei voltou para casa, e o caminho está livre.
    .then = O tabuleiro não mostra tudo. O que aconteceu antes também conta.

lesson-rights_king-away = Este rei foi para d1. Nenhuma das torres se moveu.
    .hint = Que peça é necessária nos dois roques?
    .then = O rei só faz o roque a partir da casa inicial. Basta um passo para perder o roque dos dois lados.

lesson-rights_rook-back = Agora você joga com as pretas. A sua torre foi de a8 para b8 e voltou.
    .then = Também não adianta a torre voltar.

lesson-rights_other-rook = Não desista ainda. Você tem duas torres!
    .hint = Qual torre nunca se moveu?
    .then = Mover uma torre só tira o roque do lado dela.

lesson-rights_captured = Você pode estragar o roque do adversário. Olhe a grande diagonal do seu bispo.
    .ask = Capture uma torre.
    .hint = Siga as casas escuras a partir de g7.
    .then = Agora as brancas nunca mais podem fazer o roque grande. A torre desse lado saiu do jogo.

lesson-rights_replaced = As pretas capturaram a sua torre em h1. A sua outra torre deu a volta e capturou o bispo, então há de novo uma torre no canto.
    .then = Só serve a torre que começou a partida naquele canto.

lesson-rights_promoted = O seu peão se tornou uma nova torre, e ela foi para h8. O seu rei nunca se moveu.
    .hint = Uma destas torres passou a partida inteira no canto.
    .then = A torre original de a8 podia rocar. Uma torre que vem de promoção nunca pode.

lesson-rights_once = As brancas já fizeram muita coisa, e o rei está em e1.
    .hint = Veja o quarto lance das brancas.
    .then = O roque é um lance do rei, por isso só pode ser feito uma vez por partida.

lesson-rights_keep = Xeque! Pense antes de pôr a mão no rei.
    .hint = Ponha alguma coisa entre o bispo e o seu rei.
    .then = Você saiu do xeque e ainda pode rocar mais tarde.

lesson-rights_force = Aqui está um truque para usar contra o adversário.
    .ask = Troque as damas, para que o rei preto tenha de se mover.
    .hint = A coluna d está toda aberta.
    .then = O rei preto recapturou e não pode mais rocar nesta partida.
