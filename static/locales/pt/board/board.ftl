to-move = Jogam { NAME($side, form: "the") }.
checkmate = Xeque-mate! { CAPITAL(NAME($winner, form: "the")) } vencem.
stalemate = Rei afogado. A partida está empatada.
nothing-to-move = { CAPITAL(NAME($side, form: "the")) } não têm o que mover. Desfaça o lance para tentar de novo.
played = { CAPITAL(NAME($side, form: "the")) } jogaram { MOVE($san) }.
castled = { CAPITAL(NAME($side, form: "the")) } fizeram o { NAME($wing, form: "castle") }: { MOVE($san) }.
picked-up = Você pegou { NAME($role, form: "the") } de { $square }.
goes-back = { CAPITAL(NAME($role, form: "the")) } volta para { $square }.
not-your-man = Essa peça é { NAME($side, form: "of") }.

choose-promotion = Escolha em que peça o peão se transforma.
choose-king = Escolha para onde vai o rei.
choose-rook = Escolha para onde vai a torre.
choose-rook-or-step = Para rocar, escolha uma torre. Para um passo comum, escolha o rei.
choose-pawn = Escolha um peão para avançar também, ou o rei para saltar sozinho.

chessboard = Tabuleiro de xadrez. Tecle ponto de interrogação para ver os atalhos.
pieces = Peças
type-move = Digite um lance
shown-castle = O tabuleiro mostra o rei saindo de { $from } para { $to }.
square-separator = {", "}
square-empty = vazia
square-half-made = lance incompleto
square-choice = escolher { NAME($role) } aqui
square-target = lance possível

reset = Reiniciar
watch-again = Ver de novo

reconstruction = reconstrução

bad-choice = “{ $value }” não é um valor de { $name }. Use { NAME($allowed, list: "or") }.
bad-castle = “{ $value }” não é um roque aqui. Indique uma cor, uma ala ou as duas, como black kingside.
bad-mark = “{ $value }” não é uma marca neste tabuleiro. Escreva uma seta como Ge1g1, e um círculo como Rf7.
bad-ranks = ranks deve ficar entre 1 e { $last }, como 1-4, e não “{ $value }”.
own-words = { $text }
pieces-not-loaded = Não foi possível carregar a imagem “{ $address }”. Verifique o endereço em pieces, que precisa conter { "{piece}" }.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
