nothing-entered = Nada foi escrito. Cole um FEN ou um PGN.
text-too-large = O texto passa do limite de 1 MB. Cole uma só partida ou posição.
too-many-moves = A partida passa do limite de 2.000 meios-lances.
too-deep = As variantes passam do limite de 64 níveis.
link-without-fen = O link não contém um FEN. Abra-o e cole aqui o FEN ou o PGN.
unknown-rules = Não existem regras chamadas “{ $id }”. Use { NAME($known, list: "or") }.
unknown-variant = Não jogamos { $variant ->
        [atomic] Atômico. Nele o roque é normal, mas uma casa vizinha ao rei adversário nunca conta como atacada, e a torre que explode perde o roque.
        [antichess] Antixadrez. Nele não há roque.
        [crazyhouse] Crazyhouse. Nele o roque é normal, mas nunca com uma torre recolocada no tabuleiro.
        [horde] Horda. Nela as brancas não têm rei: só as pretas rocam, como de costume.
       *[other] a variante { $name }.
    }
no-moves = “{ $text }” não contém posição nem lance. Cole um FEN ou um PGN, ou indique uma posição inicial, como “chess960 518”.
bad-start-number = Não existe a posição inicial { $number } no Xadrez 960. Elas vão de 0 a 959.
bad-ply = ply deve ser um número inteiro de 0 a { $last }, e não “{ $value }”.
bad-variation = { $count ->
        [0] Esta partida não tem variantes, por isso não existe a variante “{ $value }”.
       *[other] variation deve ser um número inteiro de 1 a { $count }, e não “{ $value }”.
    }
no-position = O tabuleiro está sem posição.

fen-rank-count = O FEN tem { $found } { $found ->
        [1] fileira
       *[other] fileiras
    } em vez de { $expected }.
fen-rank-length = A fileira { $rank } do FEN tem { $found } { $found ->
        [1] casa
       *[other] casas
    } em vez de { $expected }.
fen-rank-sign = A fileira { $rank } do FEN tem o sinal desconhecido { $sign }.
fen-turn = No FEN, o lado que joga deve ser w ou b, e não “{ $word }”.
fen-rights-letter = O campo de roque do FEN tem a letra desconhecida { $letter }. Use K, Q, k, q, a coluna de uma torre ou -.
fen-en-passant = O campo de en passant do FEN deve ser uma casa ou -, e não “{ $word }”.
fen-counter = Os contadores de lances do FEN devem ser números inteiros de 0 a 999999, e não “{ $word }”.
fen-piece-letter = O FEN tem a letra de peça desconhecida { $letter } em { $square }. As regras { $rules } usam { $known }.
wrong-size = A posição está num tabuleiro de { $found }, mas as regras { $rules } usam um de { $expected }.
would-fit = Funcionaria com as regras { NAME($rules, list: "or") }.
no-king = É a vez { NAME($side, form: "of") }, mas elas não têm rei.
many-kings = { CAPITAL(NAME($side, form: "the")) } têm { $count } reis em vez de 1.
pawn-on-edge = Há um peão em { $square }, mas nenhum peão pode ficar na fileira { $rank }.
opposite-check = { CAPITAL(NAME($checked, form: "the")) } estão em xeque, por um ataque de { $from }, mas é a vez { NAME($mover, form: "of") }. Troque o lado que joga.

unclosed-comment = Um comentário não foi fechado: começa na linha { $line } e precisa de um {"}"}.
unclosed-variation = Uma variante não foi fechada: começa na linha { $line } e precisa de um ).
unclosed-tag = Uma etiqueta não foi fechada: começa na linha { $line } e precisa de um ].
stray-bracket = O { $sign } da linha { $line } não fecha nada.
move-not-understood = Não foi possível entender “{ $san }”. Escreva um FEN, ou lances como e4, { MOVE("Nf3") } e O-O.
move-letter = Não foi possível entender { $san }: a letra de peça { $letter } é desconhecida. As letras são { MOVE($known) }.
move-ambiguous = { $san } é ambíguo: pode ser { MOVE(NAME($moves, list: "or")) }.
move-missing = Falta um lance { NAME($side, form: "of") } antes de { $san }.
move-illegal = { $san } é ilegal: { NAME($side, form: "the") } não têm peça que possa fazer esse lance.
move-into-check = { $san } é ilegal: o rei ficaria em xeque.
move-castle-as-king = { $san } é ilegal; o roque se escreve { $proper }.
move-no-such-special = { $san } não é um lance das regras { $rules }. Nelas, os lances especiais se escrevem como { MOVE($example) }.
move-illegal-castle = { $san } é ilegal.

argument-not-object = Passe um objeto com { NAME($names, list: "commas") }.
argument-not-text = { $name } deve ser uma string, e não { $kind }.
actions-not-list = actions deve ser uma lista.
in-action = Ação { $number }:
act-no-such-square = Não existe a casa { $name } neste tabuleiro.
act-empty-square = A casa { $square } está vazia.
act-already-made = O lance { MOVE($san) } já foi feito; só resta acionar o relógio.
act-unknown = Uma ação pode ser touch (uma ou duas casas), place (duas casas), adjust (uma casa), play, hands (1 ou 2) ou clock.

note-white-assumed = O FEN não diz de quem é a vez, por isso jogam as brancas.
note-rights-assumed = O FEN não indica direitos de rocar, por isso supomos que reis e torres na casa inicial não se moveram.
note-right-dropped = O direito de rocar { $letter } foi retirado: o rei ou a torre não está na casa inicial.
note-en-passant-dropped = A casa de en passant { $square } foi retirada: nenhum peão pode capturar ali.
note-perhaps-shuffled = Se esta posição é de Xadrez 960, escolha as regras chess960 para manter os direitos.
note-rules-implied = A posição foi lida com as regras { $rules }.
note-variant-overruled = O texto indica a variante { $name }, mas foram usadas as regras escolhidas.
note-fen-tag-overruled = A partida indica outro início, mas foi usada a posição fornecida.
note-shuffled-start = Posição inicial número { $number } do Xadrez 960.
note-skipped = Este texto foi ignorado: “{ $text }”
note-moves-found = Lemos no texto os lances de { MOVE($first) } a { MOVE($last) }.
note-position-found = Lemos no texto uma posição com { $count } peças.
note-moves-skipped = { $count ->
        [one] Parece um lance, mas ficou
       *[other] Parecem lances, mas ficaram
    } de fora: { NAME($words, list: "commas") }.
note-more-games = O texto contém várias partidas. Foi carregada a primeira.
note-more-positions = O texto contém várias posições. Foi carregada a primeira.
note-stray-bracket = O { $sign } da linha { $line } não fecha nada e foi ignorado.
note-unclosed-tag = A etiqueta { $name } não foi fechada. Foi lida até o fim da linha.
note-semicolons = Os sinais de ponto e vírgula foram lidos como separadores de lances, e não como início de comentários.
note-lone-n = Um N sozinho pode indicar um cavalo ou uma novidade. O lance seguinte foi lido como { $san }.
note-null-move = { $san } é um lance nulo: passa a vez e mantém os direitos.
note-odd-number = A numeração dos lances dá um salto em { $san }. Veja se não falta nenhum lance.
note-letter-case = As maiúsculas foram corrigidas, a começar por { $san }. Um b minúsculo indica o peão sempre que um peão pode fazer o lance.
key-ignored = “{ $key }” não significa nada aqui e foi ignorado. As chaves são { $names }.
key-mistaken = “{ $key }” não significa nada aqui, por isso a resposta seria sobre outra coisa. As chaves são { $names }.
