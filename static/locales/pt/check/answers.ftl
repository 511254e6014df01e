which-colour = Com que cor você jogou?
colour-choice = { CAPITAL(NAME($side)) }
i-was = Joguei com { NAME($side, form: "the") }
reply-yes = Sim
reply-no = Não
how-in-an-app = Para rocar num aplicativo, mova o rei, e não a torre: arraste-o duas casas em direção à torre, ou para cima dela.

when-at = no lance { $number }
when-from = a partir do lance { $number }
when-between = do lance { $first } ao { $last }
story-crossing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] atacava
       *[other] atacavam
    } { $square }, por onde o seu rei teria de passar.
story-landing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] atacava
       *[other] atacavam
    } { $square }, onde o seu rei iria parar.
story-in-check = { CAPITAL($when) }, o seu rei estava em xeque, atacado { NAME($attackers, form: "by") }, e não se pode rocar em xeque.
story-blocked = { CAPITAL($when) }, { $men } { COUNT($men) ->
        [1] estava
       *[other] estavam
    } no caminho, por isso você não podia fazer o { NAME($wing, form: "castle") }.
story-open = { CAPITAL($when) }, você podia fazer o { NAME($wing, form: "castle") }.
story-too-late = No lance { $number }, já era tarde para fazer o { NAME($wing, form: "castle") }.
story-king-moved = No lance { $number }, o seu rei se moveu, e você perdeu o direito de rocar.
story-rook-moved = No lance { $number }, essa torre se moveu, e você não podia mais rocar com ela.
story-rook-captured = No lance { $number }, essa torre foi capturada, e você não podia mais rocar desse lado.
story-castled = No lance { $number }, você fez o { NAME($wing, form: "castle") }.
strip = O seu roque, lance a lance
strip-stretch = { $wing }, { $when }: { $outlook }

wing-title = { $title }
lone-must-have-moved = Nada no tabuleiro impede o roque. Se ele foi recusado na sua vez, é porque o seu rei ou essa torre já se moveu antes, mesmo que tenha voltado.
lone-king-moved = Nunca mais: o seu rei já se moveu.
lone-rook-moved = Nunca mais: essa torre já se moveu.
lone-not-your-turn = Agora não: o outro rei está em xeque, por isso não é a sua vez.
lone-ask-king = O seu rei já se moveu alguma vez?
lone-ask-rook = A sua torre da { NAME($wing) } já se moveu alguma vez?
lone-mend = Se alguma peça estiver errada, toque na casa dela.
lone-what-on = O que há em { $square }?
lone-other-colour = Trocar a cor
lone-set-up = Editar e jogar

picture-yours = O tabuleiro da sua imagem
picture-doubts = { $count ->
        [one] Temos dúvida sobre a casa com círculo. Escolha o que há nela.
       *[other] Temos dúvida sobre as { $count } casas com círculo. Escolha o que há em cada uma.
    }
picture-turn = O tabuleiro está ao contrário
picture-no-board = Não encontramos um tabuleiro de xadrez nessa imagem. Conseguimos ler uma captura de tela com o tabuleiro inteiro, mas não uma foto. Para um tabuleiro de verdade, escolha “Tabuleiro real”.
picture-too-large = Essa imagem passa do nosso limite de { $megabytes } MB ou { $megapixels } megapixels. Uma captura de tela é menor.
picture-not-opened = Este navegador não consegue abrir essa imagem. Tente uma captura de tela, em PNG ou JPEG.
picture-reader-missing = O nosso leitor de imagens não carregou. Verifique a conexão e tente de novo.

interview-lead = Olhe para o seu tabuleiro. Faremos no máximo { $total } perguntas, e cada imagem é só um exemplo.
interview-wing = Com qual torre você quer rocar?
interview-step = Pergunta { $number } de { $total }
interview-example = Um exemplo
interview-back = Voltar
interview-other-rook = Tentar a outra torre
interview-moved = Você já moveu o rei ou essa torre nesta partida? Conta mesmo que a peça tenha voltado.
interview-has-moved = Nunca mais com essa torre. Se só a torre se moveu, você ainda pode rocar com a outra.
interview-between = Há alguma peça entre o seu rei e essa torre?
interview-is-between = Agora não: todas as casas entre eles precisam estar vazias. Você pode rocar mais tarde.
interview-check = O seu rei está em xeque agora?
interview-is-check = Agora não: não se pode rocar em xeque. Se você bloquear o xeque ou capturar a peça que ataca, sem mover o rei, pode rocar mais tarde.
interview-attacked = Alguma peça adversária ataca { NAME($squares, list: "or") }, as duas casas mais próximas do seu rei desse lado?
interview-is-attacked = Agora não: o seu rei não pode passar por uma casa atacada nem parar nela. Você pode rocar mais tarde.
interview-allowed = Você pode rocar! Primeiro mova o rei duas casas, e depois passe a torre por cima dele. Não importa se a torre está atacada, nem se o seu rei já esteve em xeque.
