lesson-problems = Detetives do xadrez

lesson-problems_convention = Um problema de xadrez vem sem a lista de lances. Por isso existe um acordo: o roque é permitido, a não ser que você prove que o direito se perdeu.
    .ask = Podemos supor que as brancas ainda podem fazer o roque pequeno?
    .hint = Alguma coisa aqui prova que o rei ou a torre já se moveu?
    .then = Descobrir o passado a partir de uma posição se chama análise retrógrada.

lesson-problems_loyd-clue = Este problema é baseado num de Sam Loyd, de 1859. É a vez das brancas, então as pretas acabaram de jogar.
    .ask = O que as pretas moveram?
    .option-1 = O rei ou a torre
    .option-2 = O peão de a7
    .option-3 = O peão de c7
    .hint = Onde os peões pretos começam a partida?
    .then = Os dois peões ainda estão nas casas iniciais, então nunca se moveram.

lesson-problems_loyd-proof = Agora olhe do lado das pretas. O rei e a torre estão onde começaram, mas você tem uma pista.
    .ask = Podemos supor que as pretas ainda podem fazer o roque grande?
    .hint = Qual foi o último lance das pretas?
    .then = Você provou algo sobre uma partida que nunca viu!

lesson-problems_loyd-mate = Agora use a sua prova. As pretas não podem escapar com o roque.
    .ask = Dê xeque-mate em dois lances.
    .hint = Leve a dama para um canto, para que ela possa chegar ao canto oposto.
    .then = O primeiro lance de uma solução se chama chave.

lesson-problems_haas = Neste problema de Haas, de 1976, era preciso pôr o rei branco no tabuleiro. Com ele em b5, o último lance das pretas só pode ter sido do rei ou da torre.
    .ask = Encontre a chave do mate em dois.
    .hint = Capture alguma coisa com a torre.
    .then = Em seguida, ao mover o bispo, você pode dar mate com um xeque descoberto. As pretas não podem fugir com o roque.

lesson-problems_count = Não sabemos quem criou este. Os peões pretos capturaram todas as 14 peças que faltam, e nenhuma no último lance. Logo, o último lance das brancas foi do rei ou da torre.
    .hint = Você não pode rocar, mas a sua torre pode chegar à mesma casa.
    .then = O roque também parece dar mate, mas a contagem das capturas provou que ele é ilegal.

lesson-problems_oudot = Neste mate ajudado de Oudot, de 1960, as pretas ajudam as brancas a dar mate. A contagem das capturas mostra que o último lance das brancas foi do rei ou da torre de a1, por isso elas não podem rocar.
    .ask = Leve a dama para b2 e depois o rei para c2.
    .then = Você perdeu, e assim resolveu o problema!

lesson-problems_box = Criamos os três próximos desafios para você. As suas duas torres estão à direita do rei. Como a de a1 chegou lá?
    .then = Os peões prendiam essa torre, então ela teve de passar por e1. O seu rei teve de sair para ela passar.

lesson-problems_intruder = Há uma torre branca em a8! As brancas têm os oito peões, então ela não veio de uma promoção. Como entrou?
    .then = A única entrada era subir a coluna h e passar por e8. O seu rei teve de sair do lugar.

lesson-problems_promotion = Conte as torres brancas. Três! Uma delas já foi um peão, e ele teve de passar pelos seus peões.
    .then = A única porta do peão era d7, onde ele deu xeque. Ninguém o capturou, então o seu rei teve de se mover.

lesson-problems_queen = Agora quem investiga é você. A dama preta está em h4, mas veja os peões que ela deixou para trás.
    .hint = Como a dama saiu de d8?
    .then = O bispo e os peões a prendiam, e a única porta era e8. Seu rei teve de se mover para deixá-la sair.

lesson-problems_spare = Nem todo diagrama esconde um segredo. Aqui faltam algumas peças, e alguns peões se moveram.
    .hint = A dama e os bispos pretos podiam sair sem o rei se mover?
    .then = Sem prova, o roque é permitido.

lesson-problems_odd-and-even = Nada foi capturado, e é a vez das pretas. Logo, as brancas fizeram um lance a mais do que as pretas.
    .ask = Podemos supor que as brancas ainda podem fazer o roque pequeno?
    .hint = Cada lado fez um número par ou ímpar de lances?
    .then = Só o rei tinha espaço para gastar um lance à toa, andando em triângulo.

lesson-problems_loyd-long = Esta é uma versão de outro problema de Loyd, de 1859. As pretas acabaram de mover o rei ou uma torre, então podem rocar no máximo de um lado. Suponha que seja o da ala da dama.
    .ask = Encontre a chave do mate em dois.
    .hint = Suba a dama pela coluna dela para vigiar c8.

lesson-problems_loyd-short = Agora suponha que as pretas só podem fazer o roque pequeno.
    .ask = Encontre a chave desta vez.
    .hint = Use a grande diagonal para vigiar f8.
    .then = A resposta completa precisa das duas partes, uma para cada passado possível. Isso se chama análise retrógrada parcial.

lesson-problems_langstaff-moved = Este problema de Langstaff, de 1922, também tem dois passados. No primeiro, as pretas acabaram de mover o rei ou a torre.
    .ask = Dê xeque-mate em dois lances.
    .hint = Primeiro aproxime o seu rei, para vigiar f7.

lesson-problems_langstaff-pawn = No outro passado, o peão preto acabou de ir de g7 para g5. As pretas ainda podem rocar, mas você também ganha um lance especial.
    .ask = Dê xeque-mate em dois lances.
    .hint = Capture en passant. Depois, um peão dá o mate.

lesson-problems_hultberg = Hultberg, 1944. Se a torre em f3 veio de uma promoção, as pretas não podem rocar. Se não veio, as brancas é que não podem. Quando só um lado pode ter o direito, fica com ele quem rocar primeiro.
    .ask = Garanta o seu direito e depois dê xeque-mate.
    .hint = Use o direito para provar que ele é seu.
    .then = Thf1 parece dar no mesmo, mas então as pretas rocariam primeiro. Essa ideia se chama retroestratégia.

lesson-problems_lapierre = Neste problema de Lapierre, também só um dos lados ainda pode ter o direito. Tudo depende de uma pergunta: de onde veio a torre de d4?
    .ask = Garanta o seu direito e depois dê xeque-mate.
    .hint = Ponha uma segunda torre na coluna d, e garanta o direito ao fazer isso.
    .then = Se você pode rocar, a sua torre de h1 nunca saiu. Logo, a torre de d4 veio de uma promoção, e isso tirou do lugar o rei ou a torre das pretas.

lesson-problems_vertical = Para terminar, uma brincadeira. Staugaard publicou a ideia em 1907, e Tim Krabbé criou esta versão nos anos 1970, a partir de uma ideia de Max Pam.
    .ask = Avance duas vezes o peão da coluna “e”, e promova-o a torre.
    .then = O seu rei nunca se moveu, e a sua nova torre também não. Hum!

lesson-problems_punchline = A brincadeira é rocar para cima: o rei vai para e3 e a nova torre para e2, com xeque-mate!
    .ask = Você pode fazer isso numa partida de verdade?
    .option-1 = Não, o roque é feito na primeira fileira
    .option-2 = Sim, se a torre for nova
    .option-3 = Sim, se der xeque-mate
    .hint = Onde o rei e a torre devem estar para rocar?
    .then = O rei e a torre devem estar nas suas casas iniciais. O roque vertical é só uma brincadeira de quem cria problemas.
