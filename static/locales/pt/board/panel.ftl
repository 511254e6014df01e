in-check = { CAPITAL(NAME($side, form: "the")) } estão em xeque.
fivefold = A mesma posição apareceu cinco vezes. A partida está empatada.
loses-wing = Com este lance, { NAME($side, form: "the") } perdem o direito ao { NAME($wing, form: "castle") } até o fim da partida.
loses-both-wings = Com este lance, { NAME($side, form: "the") } perdem o direito de rocar dos dois lados até o fim da partida.
loses-leap = Com este lance, { NAME($side, form: "the") } perdem o salto até o fim da partida.

summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = Sim:
check-broken = Não:
check-aside = Nota:
turn-done = Feito:
turn-next = A seguir:

undo = Desfazer
flip = Girar
cancel = Cancelar
previous-move = Lance anterior
next-move = Próximo lance
moves = Lances
start = Início
notes = Como o texto foi lido
castling-of = Roque { NAME($side, form: "of") }
leap-of = Salto { NAME($side, form: "of") }
both-wings = Os dois lados
see-move = Ver { MOVE($san) }
look-at = Ver { NAME($side, form: "the") }
start-number = Posição do Xadrez 960
shuffle = Sortear
two-turns = Os dois lances

reconstructed-rules = { $rules } (reconstrução)
card-place = Onde
card-date = Quando
card-reading = O que supomos
card-sources = Fontes
comparison = Esta posição com outras regras
compare-open = Permitido aqui: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Nenhum roque ou salto é permitido aqui.
compare-does-not-fit = Esta posição não pode surgir com estas regras.

repeated = A mesma posição apareceu três vezes ({ $moments }), por isso é possível pedir o empate.
repeated-but-for-castling = O tabuleiro ficou assim três vezes ({ $moments }), mas você não pode pedir o empate. Os direitos mudaram quando { NAME($side, form: "the") } perderam o { NAME($wing, form: "castle") } com { MOVE($san) }.
repeated-but-for-leap = O tabuleiro ficou assim três vezes ({ $moments }), mas você não pode pedir o empate. A posição mudou quando { NAME($side, form: "the") } perderam o salto com { MOVE($san) }.
repeated-but-for-en-passant = O tabuleiro ficou assim três vezes ({ $moments }), mas você não pode pedir o empate. Na primeira, um peão podia ser capturado en passant.
claim-with = { CAPITAL(NAME($side, form: "the")) } podem pedir o empate anunciando o lance { MOVE($san) }.

outlook-allowed = Permitido
outlook-not-now = Agora não
outlook-never = Nunca mais

met-right = O rei e a torre nunca se moveram
met-leap = O rei ainda tem o seu salto
met-step-one = O rei já avançou, e a torre nunca se moveu
met-path-clear = Não há nada no caminho
met-no-check = O rei não está em xeque
met-crossing = O rei não passa por casa atacada
met-landing = O rei chega a uma casa segura
met-no-attack = O rei e a torre não ficam atacando
broken-right = Este roque está perdido até o fim da partida, mesmo que as peças voltem
broken-leap = O salto está perdido até o fim da partida
broken-step-one = O rei ainda não avançou
broken-path = A casa { $square } não está vazia
broken-check = Xeque { NAME($attackers, form: "of") }
broken-crossing = Passa por { $square }, casa atacada { NAME($attackers, form: "by") }
broken-landing = Chega a { $square }, casa atacada { NAME($attackers, form: "by") }
broken-attack = Fica atacando { $enemy }

turn-rook-first = Pelo costume, traga primeiro uma torre para o lado do rei.
turn-leap-over = Em outro lance, salte por cima dela.
