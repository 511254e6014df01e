key-help = As setas levam de uma casa a outra. Enter pega e solta uma peça, e Escape cancela. A tecla S descreve a posição, a tecla O descreve esta casa e a tecla L diz o último lance. M diz os lances desta peça, e Shift M diz as capturas dela. A tecla A diz quem ataca esta casa. K, Q, R, B, N e P levam ao próximo rei, dama, torre, bispo, cavalo ou peão e, com Shift, ao anterior. Cada número leva à sua fileira. A tecla I leva ao campo onde você digita um lance.
key-no-such-piece = Não há { NAME($role) } no tabuleiro.
key-last-move = Último lance: { $piece }, de { $from } para { $to }.
key-no-last-move = Não há último lance.
key-moves = Lances: { MOVE(NAME($moves, list: "commas")) }.
key-no-moves = Não há lance desse tipo a partir de { $square }.
key-attacked = { CAPITAL(NAME($side, form: "the")) } atacam { $square } com { $attackers }.
key-not-attacked = { CAPITAL(NAME($side, form: "the")) } não atacam { $square }.
key-is-a-hint = Isso seria uma dica, e as dicas estão desligadas aqui.

type-squares = Digite as casas que você quer marcar, como f1 g1.
type-not-understood = “{ $san }” não é um lance. Digite um como e4, { MOVE("Nf3") } ou O-O.
type-no-such-move = Não é possível jogar “{ $san }”.
type-nothing-moves = Agora não é possível mover nenhuma peça.
