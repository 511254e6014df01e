proof-needs-standard = As provas sobre o roque só funcionam no xadrez comum, e esta posição usa as regras { $rules }.

castle-of = { CAPITAL(NAME($wing, form: "castle")) } { NAME($side, form: "of") }
    .the = o { NAME($wing, form: "castle") } { NAME($side, form: "of") }
any-man-on = uma peça em { NAME($squares, list: "or") }
    .of = de uma peça em { NAME($squares, list: "or") }

assumed = Supomos que é permitido: não encontramos prova de que este rei ou esta torre se moveu.
assumed-without-king = Supomos que é permitido. Falta um rei, por isso não podemos descobrir os lances anteriores.
assumed-without-game = Supomos que é permitido: não encontramos prova do contrário. Nenhuma partida chega a esta posição, com ou sem roque.
assumed-but-excludes = Supomos que é permitido: não encontramos prova do contrário. Mas isso exclui { NAME($others, form: "the") }.
obstacle-rival-castled = O outro lado já fez o roque ({ MOVE($san) }), e neste problema isso exclui este roque.
    .headline = Nunca mais: o outro lado já fez o roque ({ MOVE($san) }), e neste problema isso exclui este roque.
assumed-with-en-passant = Este roque só é possível se o último lance foi o passo duplo do peão de { $from } para { $to }, e então esse peão pode ser capturado en passant. Por convenção, essa captura só é permitida se for possível provar o passo duplo.

proof-suppose = Se { NAME($side, form: "the") } podem fazer o { NAME($wing, form: "castle") }, { $men } nunca se moveram. O último lance foi { NAME($last, form: "of") }, então tente desfazê-lo.
proof-nothing-else-moves = { CAPITAL(NAME($side, form: "the")) } não têm outra peça que possa ter se movido.
proof-nothing-captured = { CAPITAL(NAME($enemy, form: "the")) } ainda têm as 16 peças, por isso o último lance não capturou nada.
proof-pawns-took-all = { CAPITAL(NAME($enemy, form: "the")) } perderam { $count } das 16 peças. Os peões { NAME($side, form: "of") } precisaram { $count ->
        [1] dessa captura
       *[other] de todas essas capturas
    } para chegar aonde estão.
proof-no-square = O último lance não foi { NAME($men, list: "or", form: "of") }: não há casa de onde a peça possa ter vindo.
proof-back-into-check = Desfaça um lance { NAME($men, list: "or", form: "of") }, e { NAME($enemy, form: "the") } ficam em xeque na vez { NAME($side, form: "of") }. Isso nunca pode acontecer.
proof-too-few-missing = Um último lance { NAME($men, list: "or", form: "of") } exige mais capturas ou promoções do que as peças que faltam permitem.
proof-too-few-missing-or-check = Um último lance { NAME($men, list: "or", form: "of") } exige mais capturas ou promoções do que as peças que faltam permitem. Ou então começa com { NAME($enemy, form: "the") } em xeque na vez { NAME($side, form: "of") }, o que nunca pode acontecer.
proof-check-from-nowhere = Você pode desfazer um lance { NAME($men, list: "or", form: "of") }. Mas então { NAME($side, form: "the") } ficam num xeque que { NAME($enemy, form: "the") } não podem ter dado.
proof-no-move-before = Você pode desfazer um lance { NAME($men, list: "or", form: "of") }. Mas então { NAME($enemy, form: "the") } não têm nenhum lance que possa ter vindo antes.
proof-soon-stuck = Você pode desfazer um lance { NAME($men, list: "or", form: "of") }. Mas, por mais que tente, fica sem saída depois de desfazer no máximo { $count } { $count ->
        [1] lance.
       *[other] lances.
    }
proof-no-history = Desfaça um lance { NAME($men, list: "or", form: "of") }, e surge uma posição a que nenhuma partida pode ter chegado com este direito.
proof-soon-no-history = Você pode desfazer um lance { NAME($men, list: "or", form: "of") }. Mas, depois de desfazer no máximo { $count } { $count ->
        [1] lance
       *[other] lances
    }, surge uma posição a que nenhuma partida pode ter chegado com este direito.
proof-conclusion = Logo, o rei ou a torre já se moveu. { CAPITAL(NAME($side, form: "the")) } não podem fazer o { NAME($wing, form: "castle") }.

proof-suppose-both = Suponha que { NAME($rights, form: "the") } sejam ambos permitidos. Então as peças marcadas nunca se moveram.
proof-take-back = O último lance foi { NAME($last, form: "of") }, então tente desfazê-lo.
proof-not-both = Logo, { NAME($rights, form: "the") } não podem ser ambos permitidos.

proof-suppose-unmoved = Se { NAME($side, form: "the") } podem fazer o { NAME($wing, form: "castle") }, { $men } nunca se moveram.
proof-still = As peças marcadas com uma cruz também nunca se moveram: são os peões na casa inicial e as peças que estão presas.
proof-walls = { COUNT($squares) ->
        [1] O peão em { $squares } nunca saiu da sua coluna, por isso nada passou por ele ali.
       *[other] Os peões em { $squares } nunca saíram das suas colunas, por isso nada passou por eles ali.
    }
proof-penned = { CAPITAL($men) } não { COUNT($men) ->
        [1] pode
       *[other] podem
    } ter começado em { NAME($starts, list: "or") }: não há como entrar na área marcada nem sair dela.
proof-way-is-closed = O caminho mostrado passa por { $square }, e a peça que está ali nunca se moveu.
proof-way-gives-check = O caminho mostrado dá xeque a partir de { $square }, e o rei teria de sair do lugar.
proof-promoted = Não sobra casa inicial do tipo certo para { $men }, por isso { COUNT($men) ->
        [1] essa peça é um peão promovido.
       *[other] essas peças são peões promovidos.
    }
proof-some-promoted = Não sobram casas iniciais suficientes do tipo certo para { $men }, por isso { $count ->
        [1] uma dessas peças é um peão promovido.
       *[other] { $count } dessas peças são peões promovidos.
    }
proof-no-pawn-to-spare = { $count ->
        [8] Mas { NAME($side, form: "the") } ainda têm os 8 peões, por isso nenhum foi promovido.
       *[other] Mas { NAME($side, form: "the") } ainda têm { $count } dos 8 peões, por isso não perderam peões suficientes.
    }
proof-no-way-to-promote = Mas nenhum dos peões { NAME($side, form: "of") } que faltam pode ter sido promovido e depois chegado a { NAME($squares, list: "or") }.
proof-no-start = Não há como levar { $men } da posição inicial até ali.
proof-too-few-starts = { CAPITAL($men) } só { COUNT($men) ->
        [1] pode
       *[other] podem
    } ter começado em { NAME($starts, list: "or") }. Falta uma casa.
proof-captures = Para chegar aonde chegaram, os peões { NAME($side, form: "of") } tiveram de fazer pelo menos { $count ->
        [1] uma captura.
       *[other] { $count } capturas.
    }
proof-victims = { $count ->
        [0] Mas { NAME($side, form: "the") } ainda têm as 16 peças.
       *[other] Mas { NAME($side, form: "the") } só perderam { $count } das 16 peças.
    }
proof-victims-aloof = { CAPITAL(NAME($side, form: "the")) } perderam { $missing } das 16 peças. Mas uma peça vinda de { NAME($starts, list: "or") } nunca chegaria aonde esses peões capturaram. { $count ->
        [0] Não sobra nenhuma
        [1] Sobra 1
       *[other] Sobram { $count }
    } para eles.
odd-number = um número ímpar
even-number = um número par
proof-parity = Nenhuma peça marcada pode ter feito um lance à toa: a cada salto, o cavalo vai para uma casa de outra cor, e as outras não tinham espaço. Logo, as brancas fizeram { $white } de lances, e as pretas, { $black }.
proof-wrong-turn = Então não pode ser a vez { NAME($side, form: "of") }.

proofs = O roque neste problema
right-disproved = { $right }: há prova de que se perdeu
right-assumed = { $right }: supomos que vale
rights-exclude = { CAPITAL(NAME($rights, form: "the")) }: um exclui o outro
right-cannot-be-kept = { $right }: o FEN permite, mas nenhuma partida pode ter mantido este direito
fen-in-doubt = Uma partida real poderia ter mantido estes direitos?
proof-look-at = { $side ->
        [white] Agora olhe as peças brancas.
       *[black] Agora olhe as peças pretas.
    }
proof-bishop-colour = Um bispo fica sempre em casas da mesma cor.
proof-what-shuts = Lembre-se: nada atravessa uma peça que nunca se moveu, e uma peça que dá xeque de perto ao rei parado tem de ser capturada na hora.
proof-routes = Os caminhos com menos capturas: { $routes }.
proof-no-capture-left = Então nenhuma outra peça pode ter capturado nada.
