lesson-notation = Como anotar

lesson-notation_short = O roque tem os seus próprios sinais. O-O é o roque pequeno, na ala do rei.
    .hint = O caminho curto é em direção a h1.
    .then = Um truque para lembrar: duas letras, e a torre anda duas casas.

lesson-notation_long = O-O-O é o roque grande, na ala da dama. Os sinais são os mesmos para as pretas.
    .hint = Três letras, então a torre anda três casas.
    .then = Os dois jogadores já fizeram o roque, então nenhum pode rocar de novo.

lesson-notation_zeros = Os livros usam zeros: 0-0 e 0-0-0. No computador, os arquivos de partidas, chamados PGN, usam a letra O maiúscula.
    .ask = O seu livro diz que as pretas jogaram 0-0. Faça esse lance.
    .hint = Zeros ou letras, basta contar.

lesson-notation_allgaier = Em 1811, um autor chamado Allgaier introduziu o sinal 0-0. Ele o usava para os dois lados, acrescentando r para a direita ou l para a esquerda.
    .ask = Você joga com as brancas. Jogue o 0-0l de Allgaier.
    .hint = Faça o roque com a torre da sua esquerda.
    .then = Alexandre acrescentou o 0-0-0 em 1837, e um livro de xadrez chamado Handbuch o adotou em 1843.

lesson-notation_plus = O sinal + depois do lance quer dizer xeque, e # quer dizer xeque-mate.
    .ask = Jogue O-O+.
    .hint = Conte as letras. Onde a torre vai parar?
    .then = Quem dá o xeque é a torre.

lesson-notation_german = Em alemão, roque é Rochade. Kurze quer dizer curto, e lange quer dizer longo.
    .ask = Faça a lange Rochade com as pretas.
    .hint = Qual torre tem o caminho mais longo?
    .then = Em holandês se diz rokade, em polonês roszada e em russo рокировка.

lesson-notation_names = Em francês também se diz roque. Em espanhol é enroque, e em italiano, arrocco.
    .ask = Todas essas palavras vêm do nome antigo de uma peça. Qual?
    .option-1 = A torre
    .option-2 = O rei
    .option-3 = A dama
    .hint = Diga “roque” em voz alta. Parece “rook”, o nome inglês da peça que começa no canto.
    .then = O nome antigo da torre vem da palavra persa rokh.
