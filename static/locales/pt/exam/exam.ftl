exam-about = Você é o árbitro. Veja cada incidente e dê a sua decisão. Para passar, precisa acertar { $pass_mark }%. As perguntas são só sobre casos que as regras resolvem com clareza.
exam-choose = Quais regras?
exam-under = Exame de arbitragem: { NAME($code) }
exam-replay = Ver de novo
exam-clock-alone = { CAPITAL(NAME($side, form: "the")) } acionam o relógio sem fazer um lance.
exam-no-clock-yet = O relógio não foi acionado, por isso o lance ainda não foi completado e não há penalidade.
exam-claims-at-once = { CAPITAL(NAME($side, form: "the")) } chamam você antes de jogar.
exam-goes-on = { CAPITAL(NAME($side, form: "the")) } respondem, e cada lado faz mais { $count } lances. Só então chamam você.

exam-ask-duty = O que { NAME($side, form: "the") } têm de fazer agora?
exam-ask-penalty = Qual é a penalidade?
exam-ask-second-penalty = { CAPITAL(NAME($side, form: "the")) } já foram penalizadas por um lance ilegal nesta partida. Qual é a penalidade agora?
exam-ask-stands = O que acontece com o roque que foi feito?

exam-must-castle = Rocar desse lado, e nada mais
exam-must-move-king = Fazer qualquer lance de rei
exam-must-move-rook = Mover essa torre
exam-any-move = Fazer qualquer lance legal
exam-move-is-made = Nada: o lance está feito
exam-no-penalty = Nenhuma
exam-one-minute = Mais um minuto para o adversário
exam-two-minutes = Mais dois minutos para o adversário
exam-game-lost = Perda da partida
exam-tell = Diga a quem joga com { NAME($side, form: "the") }: “{ $ruling }”
exam-second-offence = Esse é o seu segundo lance ilegal, por isso você perde a partida.

exam-passed = Você passou
exam-not-passed = Você ainda não passou
exam-score = Decisões certas: { $correct } de { $total }. Você precisa de { $needed } para passar.
exam-no-title = Isto é um treino. Não dá título nem licença.

exam-article-4-2-1 = O jogador que tem a vez pode arrumar as peças, depois de avisar.
exam-article-4-3-1 = Quem toca nas próprias peças tem de mover a primeira peça tocada que possa ser movida.
exam-article-4-4-1 = Quem toca no rei e depois numa torre tem de rocar desse lado, se o roque for legal.
exam-article-4-4-2 = Quem toca numa torre e depois no rei não pode rocar desse lado nesse lance. Tem de mover a primeira peça tocada que possa ser movida.
exam-article-4-4-3 = Se o jogador toca no rei e depois na torre, mas esse roque é ilegal, tem de fazer outro lance de rei. Se não houver nenhum, pode fazer qualquer lance legal.
exam-article-4-7 = Quando o jogador solta uma peça depois de um lance legal, ela fica nessa casa.
exam-article-4-7-2 = Depois de soltar o rei na casa do roque, o jogador tem de terminar esse roque. Se o roque for ilegal, tem de fazer outro lance de rei, se houver algum.
exam-article-4-8 = Quem toca numa peça para jogar não pode mais reclamar que o adversário violou a regra da peça tocada.
exam-article-5-1-1 = O xeque-mate encerra a partida na hora, se o lance foi legal e respeitou a regra da peça tocada. A regra de usar uma só mão não está entre essas condições.
exam-article-7-5-1 = O lance é completado quando o relógio é acionado. Se foi ilegal, volta-se à posição anterior, e a peça tocada tem de ser movida, se isso for possível.
exam-article-7-5-2 = Deixar um peão na última fileira e acionar o relógio é um lance ilegal. O peão se transforma em dama.
exam-article-7-5-3 = Acionar o relógio sem jogar é punido como um lance ilegal.
exam-article-7-5-4 = Fazer um lance com as duas mãos e acionar o relógio é punido como um lance ilegal.
exam-article-7-5-5 = O primeiro lance ilegal completado dá dois minutos ao adversário, ou um no xadrez rápido e no blitz. No segundo, o jogador perde a partida, a não ser que o adversário não tenha como dar mate.
exam-article-A-5-2 = No xadrez rápido ou no blitz, sem árbitros suficientes para observar as partidas, um lance ilegal só pode ser corrigido enquanto o adversário não jogar.

exam-article-9A = O lance não pode ser mudado depois que o jogador solta a peça numa casa vazia.
exam-article-9C = O roque não pode ser mudado depois que o jogador solta o rei na casa do roque.
exam-article-10B = Quem pega uma peça como se fosse jogá-la tem de movê-la, se ela puder ser movida.
exam-article-10I1 = Quem toca primeiro no rei, ou nas duas peças ao mesmo tempo, pode rocar. Se o roque for ilegal, tem de mover o rei. Se isso não for possível, pode fazer qualquer lance legal.
exam-article-10I2 = Quem toca primeiro na torre não pode rocar com ela, e tem de movê-la, se ela puder ser movida.
exam-article-11A = Um lance ilegal é desfeito se foi um dos últimos dez lances de qualquer dos jogadores. Se for mais antigo, ele vale.
