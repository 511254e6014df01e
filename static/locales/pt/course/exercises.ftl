ask-try = { $wing ->
        [none] Tente jogar { MOVE($san) } e veja o que acontece.
       *[other] Tente fazer o { NAME($wing, form: "castle") } e veja o que acontece.
    }
ask-can = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } podem jogar { MOVE($san) } agora?
       *[other] { CAPITAL(NAME($side, form: "the")) } podem fazer o { NAME($wing, form: "castle") } agora?
    }
ask-why = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } querem jogar { MOVE($san) }. Algo impede esse lance?
       *[other] { CAPITAL(NAME($side, form: "the")) } querem fazer o { NAME($wing, form: "castle") }. Algo impede esse lance?
    }
ask-mark-safe = { $wing ->
        [none] Marque todas as casas que precisam ser seguras para { NAME($side, form: "the") } jogarem { MOVE($san) }.
       *[other] Marque todas as casas que precisam ser seguras para { NAME($side, form: "the") } fazerem o { NAME($wing, form: "castle") }.
    }
ask-mark-empty = { $wing ->
        [none] Marque todas as casas que precisam estar vazias para { NAME($side, form: "the") } jogarem { MOVE($san) }.
       *[other] Marque todas as casas que precisam estar vazias para { NAME($side, form: "the") } fazerem o { NAME($wing, form: "castle") }.
    }
ask-mark-attackers = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } querem jogar { MOVE($san) }. Marque as peças adversárias que impedem isso. Pode não haver nenhuma.
       *[other] { CAPITAL(NAME($side, form: "the")) } querem fazer o { NAME($wing, form: "castle") }. Marque as peças adversárias que impedem isso. Pode não haver nenhuma.
    }
ask-mark-blockers = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } querem jogar { MOVE($san) }. Marque as peças que estão no caminho. Pode não haver nenhuma.
       *[other] { CAPITAL(NAME($side, form: "the")) } querem fazer o { NAME($wing, form: "castle") }. Marque as peças que estão no caminho. Pode não haver nenhuma.
    }
ask-mark-landing = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } vão jogar { MOVE($san) }. Marque as casas onde as peças terminam.
       *[other] { CAPITAL(NAME($side, form: "the")) } vão fazer o { NAME($wing, form: "castle") }. Marque as casas onde as peças terminam.
    }

ask-mark-destinations = Marque todas as casas aonde { NAME($side, form: "king") } pode chegar agora com o seu lance especial.
ask-castle = Faça o roque { NAME($side, form: "of") }, do lado em que for permitido.
ask-leap = Dê um salto com { NAME($side, form: "king") }.
ask-castle-on-wing = Faça o { NAME($wing, form: "castle") } { NAME($side, form: "of") }.
ask-play = Jogue { MOVE($san) } com { NAME($side, form: "the") }.
ask-mate = Dê xeque-mate com { NAME($side, form: "the") }.
ask-stop = Encontre um lance { NAME($side, form: "of") } que impeça { NAME($other, form: "the") } de fazer o { NAME($wing, form: "castle") } em seguida.
ask-open = Encontre um lance que prepare o { NAME($wing, form: "castle") } { NAME($side, form: "of") }.
ask-keep-rights = Encontre um lance { NAME($side, form: "of") } que mantenha o direito de rocar.
ask-allowed-move = Faça um lance que o árbitro permita.
ask-wings = De que lado { NAME($side, form: "the") } podem rocar agora?
ask-right = Reveja os lances. { CAPITAL(NAME($side, form: "the")) } ainda têm direito ao { NAME($wing, form: "castle") }?
ask-duty = O que diz o árbitro, pelas regras { NAME($code, form: "of") }?
ask-era = Que regras deixam { NAME($side, form: "king") } ir para { $square } num só lance?
ask-draw = Reveja os lances. É possível pedir o empate por esta posição ter aparecido três vezes?
ask-assumed = Este é um problema de xadrez, e jogam { NAME($side, form: "the") }. Podemos supor que { NAME($castler, form: "the") } ainda podem fazer o { NAME($wing, form: "castle") }?
under-rules = As regras aqui: { $rules }.
lost-right-earlier = { CAPITAL(NAME($side, form: "the")) } já perderam o direito ao { NAME($wing, form: "castle") }.
lost-leap-earlier = { CAPITAL(NAME($side, form: "the")) } já perderam o salto.
pawn-has-just-stepped = Um peão acabou de ir de { $from } para { $to }.

deed-touch = { CAPITAL(NAME($side, form: "the")) } tocam { NAME($man, form: "in") }.
    .next = Depois, { NAME($side, form: "the") } tocam { NAME($man, form: "in") }.
deed-touch-both = { CAPITAL(NAME($side, form: "the")) } tocam { NAME($men, form: "in") } ao mesmo tempo.
    .next = Depois, { NAME($side, form: "the") } tocam { NAME($men, form: "in") } ao mesmo tempo.
deed-place = { CAPITAL(NAME($side, form: "the")) } levam { NAME($man, form: "from") } para { $square } e soltam a peça.
    .next = Depois, { NAME($side, form: "the") } levam { NAME($man, form: "from") } para { $square } e soltam a peça.
deed-adjust = { CAPITAL(NAME($side, form: "the")) } dizem “Eu arrumo” e ajeitam { $man }.
    .next = Depois, { NAME($side, form: "the") } dizem “Eu arrumo” e ajeitam { $man }.
deed-two-hands = { CAPITAL(NAME($side, form: "the")) } pegam o rei com uma mão e a torre com a outra.
    .next = Depois, { NAME($side, form: "the") } pegam o rei com uma mão e a torre com a outra.
deed-clock = { CAPITAL(NAME($side, form: "the")) } acionam o relógio.
    .next = Depois, { NAME($side, form: "the") } acionam o relógio.

option-yes = Sim
option-no = Não
option-queenside-only = Só na ala da dama
option-kingside-only = Só na ala do rei
option-both-sides = Dos dois lados
option-neither-side = De nenhum lado
option-must-castle = Você tem de rocar
option-must-move-king = Você tem de mover o rei
option-must-move-rook = Você tem de mover a torre
option-any-move = Faça qualquer lance legal
option-no-right = O rei ou a torre já se moveu
option-blocked = Há uma peça no caminho
option-in-check = O rei está em xeque
option-through-check = O rei passaria por casa atacada
option-into-check = O rei terminaria em xeque
option-rook-attacked = A torre está atacada
option-rook-path-attacked = A torre passaria por casa atacada
option-earlier-check = O rei já esteve em xeque
option-attacks = O lance atacaria uma peça adversária
option-nothing = Nada: é permitido
option-is-right = (certa)
option-is-wrong = (sua resposta, errada)
no-square = nenhuma casa

right = Certo!
wrong = Não é bem isso.
try-again = Tente de novo.
keep-going = Muito bem. Continue!
done-as-asked = Feito. O árbitro diz:
follow-arrow = Siga a seta.
follow-hand = Observe a mão e faça igual.
stray-touch = Você tocou { NAME($man, form: "in") }.
stray-place = Você levou { NAME($man, form: "from") } para { $square }.
due-touch = O próximo passo era tocar { NAME($man, form: "in") }.
due-place = O próximo passo era levar { NAME($man, form: "from") } para { $square }.
due-button = O próximo passo era apertar “{ $button }”.
not-that-act = Não foi isso que pedimos, então vamos recomeçar.
other-wing = Esse é o { NAME($tried, form: "castle") }, na { NAME($tried) }. Queremos o { NAME($asked, form: "castle") }, na { NAME($asked) }.
written-as = Esse é o { NAME($wing, form: "castle") }, que se escreve { $san }.
costs-a-right = Com { MOVE($played) }, { NAME($role, form: "the") } se move e nunca mais pode rocar.
is-no-mate = { MOVE($played) } é permitido, mas não é xeque-mate.
would-do = { MOVE($san) } resolveria.
right-is-there = O direito de rocar não foi perdido.
not-three-times = Esta posição ainda não apareceu três vezes.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = Isto é uma reconstrução.

mistake-rook-alone = Só a sua torre se moveu.
mistake-king-step = O seu rei deu só um passo.
mistake-king-cannot-land = O seu rei não pode parar aí.
mistake-other-man = Você moveu { NAME($role, form: "the") }.
mistake-other-side = Isso é permitido, mas queremos o outro lado.
mistake-other-squares = Isso é permitido, mas queremos as peças em outras casas.
mistake-not-ordinary = Esse é o lance especial do rei, mas aqui precisamos de um lance comum.
mistake-other-square = { CAPITAL(NAME($role, form: "the")) } é a peça certa, mas precisa ir para outra casa.
mistake-wrong-twin = Deixe { NAME($role, form: "gender") ->
        [feminine] essa
       *[other] esse
    } { NAME($role) } onde está. Mova outra peça.
mistake-wrong-man = Não mova { NAME($role, form: "the") } por enquanto. Escolha outra peça.
mistake-other-promotion = A casa está certa, mas o peão tem de virar outra peça.
mistake-pawn-alone = Só o seu peão se moveu. Salte primeiro com o rei e depois escolha o passo do peão.
hint-mate = Agora procure o xeque-mate.
hint-role = Agora mova { NAME($role, form: "the") }.
how-to-castle = Para rocar, mova o rei { $count ->
        [1] uma casa
        [2] duas casas
        [3] três casas
       *[other] { $count } casas
    } em direção à torre.
how-onto-rook = Aqui, para rocar, ponha o rei em cima da torre.
how-choose-squares = Aqui você leva primeiro o rei à casa dele, e depois escolhe a da torre.
how-to-leap = Aqui o rei salta: leve-o direto para a nova casa.

plainly-king-moved = O seu rei já se moveu. Ele não pode mais rocar.
plainly-rook-moved = Essa torre já se moveu. Ela não pode rocar.
plainly-no-rook = Não há torre desse lado.
plainly-not-allowed = Você não pode rocar desse lado.
plainly-blocked = { CAPITAL(NAME($role, form: "the")) } está no caminho.
plainly-in-check = { CAPITAL(NAME($role, form: "the")) } dá xeque. Resolva isso primeiro.
plainly-through-check = { CAPITAL(NAME($role, form: "the")) } ataca uma casa por onde o seu rei passa.
plainly-into-check = { CAPITAL(NAME($role, form: "the")) } ataca a casa onde o seu rei vai parar.
plainly-unsafe = O seu rei ficaria em xeque.
plainly-cannot-go = { CAPITAL(NAME($role, form: "the")) } não pode ir para lá.

shown-move = O tabuleiro mostra { NAME($man, form: "from") } indo para { $square } e voltando.

how-to-mark = Escolha uma casa para marcá-la. Escolha de novo para desmarcar.
marked-so-far = Você marcou: { NAME($squares, list: "commas") }.
some-missing = Ainda faltam casas.
some-wrong = Pelo menos uma casa marcada está errada.
squares-safe = Só as casas do rei precisam ser seguras: { $squares }.
squares-empty = Todas as casas que o rei ou a torre vai usar devem estar vazias: { $squares }.
squares-landing = As peças terminam em { $squares }.
squares-reached = O rei pode chegar a { $squares }.
squares-none-open = Desse jeito, o rei não chega a nenhuma casa.

time-standard = A partida é de xadrez clássico.
time-rapid = A partida é de xadrez rápido, sem árbitro observando.
time-blitz = A partida é de blitz, sem árbitro observando.
opponent-replies = { CAPITAL(NAME($side, form: "the")) } fazem um lance, e só depois chamam o árbitro.
ask-stands = O que faz o árbitro, pelas regras { NAME($code, form: "of") }?
option-goes-back = O roque é desfeito
option-stands = O roque vale

easy-ask-can = Você pode fazer o roque agora?
easy-ask-castle = Faça o roque!
easy-king-came-back = O seu rei saiu do lugar e voltou.
easy-rook-came-back = A sua torre saiu do lugar e voltou.
easy-other-rook-moved = Uma torre já se moveu. A torre do canto, não.
easy-earlier-check = O seu rei já esteve em xeque. Ele nunca se moveu.
plainly-allowed = Você pode fazer o roque. Não há nenhum problema.

can-castle = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } podem jogar { MOVE($san) }.
       *[other] { CAPITAL(NAME($side, form: "the")) } podem fazer o { NAME($wing, form: "castle") }.
    }
    .lower = { $wing ->
            [none] { NAME($side, form: "the") } podem jogar { MOVE($san) }.
           *[other] { NAME($side, form: "the") } podem fazer o { NAME($wing, form: "castle") }.
        }
cannot-castle = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } não podem jogar { MOVE($san) }, porque { $reason }.
       *[other] { CAPITAL(NAME($side, form: "the")) } não podem fazer o { NAME($wing, form: "castle") }, porque { $reason }.
    }
    .lower = { $wing ->
            [none] { NAME($side, form: "the") } não podem jogar { MOVE($san) }, porque { $reason }.
           *[other] { NAME($side, form: "the") } não podem fazer o { NAME($wing, form: "castle") }, porque { $reason }.
        }
right-because = Certo: { NAME($sentence, form: "lower") }
wrong-because = Não é bem isso: { NAME($sentence, form: "lower") }

because-blocked = { $men } { COUNT($men) ->
        [1] está
       *[other] estão
    } no caminho
because-in-check = o rei está em xeque, atacado { NAME($attackers, form: "by") }
because-through-check = o rei passaria por { $square }, casa atacada { NAME($attackers, form: "by") }
because-into-check = o rei pararia em { $square }, casa atacada { NAME($attackers, form: "by") }
because-into-uncovered-check = o lance abriria caminho para o ataque { NAME($attackers, form: "of") } ao rei em { $square }
because-attacks-enemy = { $own } { COUNT($own) ->
        [1] passaria
       *[other] passariam
    } a atacar { $enemy }, e estas regras proíbem isso
because-step-one-needed = o rei precisa primeiro avançar uma casa
because-king-moved = o rei já se moveu ({ MOVE($san) })
because-castled = o rei já rocou ({ MOVE($san) })
because-rook-moved = essa torre já se moveu ({ MOVE($san) })
because-rook-captured = essa torre foi capturada ({ MOVE($san) })
because-leap-used = o rei já usou o único salto que tinha ({ MOVE($san) })
because-king-not-home = o rei não está na casa inicial
because-no-rook = não há torre em { $square }
because-no-right-in-setup = o rei ou essa torre já se moveu
because-no-leap-in-setup = o rei já perdeu o salto
because-rival-castled = o outro lado já rocou ({ MOVE($san) }), e este problema só permite um dos dois roques
