rules-knight-leap = Salto de cavalo
    .place = Xadrez sânscrito e península Malaia
    .date = Sem data
    .gist = Um lance de cavalo por partida, até para sair do xeque.
    .rule = Uma vez por partida, o rei pode andar como um cavalo. Pode fazer isso de qualquer casa, até para sair do xeque.
    .reading = Escolhemos estas regras: o salto não captura, só a casa de chegada precisa ser segura, as peças são as antigas e o peão anda só uma casa.
    .sources = Davidson, A Short History of Chess, por fonte indireta.

rules-north-african = Dois passos norte-africanos
    .place = Norte da África
    .date = Sem data
    .gist = Dois lances: o rei avança e depois ocupa o canto da torre.
    .rule = Primeiro o rei avança para a segunda fileira. Em outro lance, vai para o canto de uma torre, e essa torre vai para a casa inicial do rei.
    .reading = São escolhas nossas: as casas do primeiro passo, o momento de cada lance, as regras sobre xeque, as peças antigas e o peão andar só uma casa.
    .sources = Davidson, A Short History of Chess, por fonte indireta.

rules-medieval = Salto medieval
    .place = Inglaterra, Espanha e França
    .date = Cerca de 1150–1450
    .gist = O rei salta sozinho para uma de seis casas.
    .rule = No seu primeiro lance, o rei pode saltar para uma de seis casas. Não pode capturar, nem saltar estando em xeque ou por cima de casa atacada.
    .reading = Deixamos o rei passar se um dos caminhos estiver livre de ataques e de peças adversárias. Para alguns jogadores, qualquer xeque tirava o salto. As datas são as das regras das peças; o salto inicial do fers ficou de fora.
    .sources = Wikipédia em inglês, Castling; Murray (1913), no resumo do Ludii.

rules-two-square-leap = Salto de duas casas
    .place = Europa
    .date = Já conhecido no século XIII
    .gist = O rei salta sozinho para qualquer das nove casas a dois passos.
    .rule = No seu primeiro lance, o rei pode saltar para qualquer casa a dois passos de distância. Não pode capturar, nem saltar estando em xeque ou por cima de casa atacada.
    .reading = Deixamos o rei passar se um dos caminhos estiver livre de ataques e de peças adversárias. Para alguns jogadores, qualquer xeque tirava o salto. O salto inicial do fers ficou de fora.
    .sources = Davidson, A Short History of Chess, por fonte indireta; Wikipédia em alemão, Königssprung.

rules-lombardy = Salto lombardo
    .place = Lombardia
    .date = Cerca de 1250–1322
    .gist = Os seis saltos medievais e outros três mais longos.
    .rule = No seu primeiro lance, o rei pode dar um dos seis saltos medievais, ou ir até b1, h1 ou a2 (para as pretas, b8, h8 ou a7). Não pode capturar, nem saltar estando em xeque ou por cima de casa atacada.
    .reading = As fontes divergem, e o salto para a2 é duvidoso. Deixamos o rei passar se um dos caminhos estiver livre de ataques e de peças adversárias. O salto inicial do fers ficou de fora.
    .sources = Wikipédia em inglês, Castling; Murray (1913), no resumo do Ludii.

rules-lucena = Os dois lances de Lucena
    .place = O livro de Lucena e o manuscrito de Göttingen
    .date = Cerca de 1497–1505
    .gist = As peças de hoje. A torre vai primeiro, e depois o rei salta por cima dela.
    .rule = A torre faz um lance comum e, em outro lance, o rei salta por cima dela. A dama e o bispo já andam como hoje.
    .reading = Permitimos os nove saltos de duas casas, e tratamos mover a torre primeiro como costume, não como condição.
    .sources = Wikipédia em inglês, Göttingen manuscript; Wikipédia em alemão, Königssprung.

rules-king-and-pawn = Rei e peão
    .place = Alemanha e Itália
    .date = Registrado em 1536
    .gist = Um salto medieval, com um passo de peão no mesmo lance.
    .rule = No seu primeiro lance, o rei pode dar um dos seis saltos medievais. No mesmo lance, um peão que nunca se moveu pode avançar uma casa.
    .reading = Movemos o peão primeiro, para que ele possa abrir espaço para o rei ou protegê-lo. As seis casas são escolha nossa. O salto inicial do fers ficou de fora.
    .sources = Wikipédia em inglês, Castling; Murray (1913), no resumo do Ludii; as leis de Módena.

rules-free = Roque livre italiano
    .place = Itália
    .date = Cerca de 1560–1880
    .gist = O rei e a torre escolhem as casas, mas não podem terminar atacando.
    .rule = O rei e a torre se cruzam e podem parar em qualquer casa, da inicial de um à inicial do outro, de 16 maneiras. Nenhum dos dois pode atacar uma peça adversária da nova casa.
    .reading = Proibimos o ataque mesmo a uma peça defendida. Não há en passant. Os limites italianos à promoção ficaram de fora.
    .sources = Le leggi del giuoco degli scacchi (as leis de Módena); Nizzola, Italian Chess 1560–1880.

rules-standard = O roque de hoje
    .place = Em todo o mundo
    .date = Desde 1620 (França) e 1640 (Inglaterra)
    .gist = O rei e a torre se movem juntos, cada um para uma casa fixa.
    .rule = O rei anda duas casas em direção a uma torre, e a torre vai para a casa por onde ele passou. Nenhum dos dois pode ter se movido, nada pode estar entre eles, e o rei não pode partir de uma casa atacada, passar por uma ou parar numa.
    .sources = Leis do Xadrez da FIDE (2023), artigo 3.8.2. As datas: Sunnucks (1970), segundo a Wikipédia.

rules-chess960 = Xadrez 960
    .place = Em todo o mundo
    .date = Variante moderna
    .gist = As mesmas casas de chegada, a partir de quaisquer colunas.
    .rule = A primeira fileira é sorteada, mas o roque termina como sempre: rei na coluna g e torre na f, ou rei na c e torre na d. Todas as casas por onde os dois passam ou onde param devem estar livres, e as casas do rei devem ser seguras.
    .sources = Leis do Xadrez da FIDE (2023), Diretrizes II.

rules-capablanca = Xadrez de Capablanca
    .place = Num tabuleiro de dez colunas
    .date = Variante moderna
    .gist = O rei anda três casas.
    .rule = O rei anda três casas em direção a uma torre, e a torre vai para a última casa por onde ele passou. Cada lado tem também um arcebispo e um chanceler.
    .reading = Aplicamos as condições de hoje ao caminho mais longo.
    .sources = ChessV.

rules-apothecary-classic = Apothecary Clássico
    .place = Uma proposta de roque para o xadrez Apothecary, de Aurelian Florea
    .date = Variante moderna
    .gist = Seis roques, entre arcebispos, chanceleres, elefantes e mamelucos.
    .rule = O rei recua na diagonal em direção a uma torre e depois anda uma ou duas casas pela borda. A torre fica ao lado dele ou, no trajeto mais curto, também uma casa mais longe.
    .reading = A versão posterior do jogo não usa esta proposta. Proibimos rocar em xeque. Ficaram de fora: as casas fora do tabuleiro, o curinga e a promoção antecipada. As peças que começam fora do tabuleiro podem ser colocadas por FEN.
    .sources = Os comentários do inventor em chessvariants.com; ChessV.

rules-apothecary-modern = Apothecary Moderno
    .place = Uma proposta de roque para o xadrez Apothecary, de Aurelian Florea
    .date = Variante moderna
    .gist = Seis roques, entre dragões, grifos, campeões e feiticeiros.
    .rule = O rei recua na diagonal em direção a uma torre e depois anda uma ou duas casas pela borda. A torre fica ao lado dele ou, no trajeto mais curto, também uma casa mais longe.
    .reading = A versão posterior do jogo não usa esta proposta. Proibimos rocar em xeque. Ficaram de fora: as casas fora do tabuleiro, o curinga e a promoção antecipada. As peças que começam fora do tabuleiro podem ser colocadas por FEN.
    .sources = Os comentários do inventor em chessvariants.com; ChessV.
