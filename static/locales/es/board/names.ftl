### Added forms: .the has the article, .of and .to add "de" and "a" (del, al), and .a is indefinite.
### .gender is "feminine", or else absent. A side has .masculine and .feminine adjectives, and its own .king, .rook
### and .pawn. A wing's .castle follows the word "enroque". A language's .inline is for the middle of a sentence.

you = tú
    .king = tu rey
    .rook = tu torre
    .pawn = tu peón
white = Blancas
    .the = las blancas
    .masculine = blanco
    .feminine = blanca
    .king = el rey blanco
    .rook = la torre blanca
    .pawn = el peón blanco
black = Negras
    .the = las negras
    .masculine = negro
    .feminine = negra
    .king = el rey negro
    .rook = la torre negra
    .pawn = el peón negro

kingside = flanco de rey
    .title = Corto
    .castle = corto
queenside = flanco de dama
    .title = Largo
    .castle = largo

fide = FIDE
    .of = de la FIDE
uscf = US Chess
    .of = de US Chess
uscf-variation = Variante de US Chess
    .of = de la variante de US Chess

piece = { NAME($role) } { NAME($role, form: "gender") ->
        [feminine] { NAME($color, form: "feminine") }
       *[other] { NAME($color, form: "masculine") }
    }
    .the = { NAME($role, form: "gender") ->
            [feminine] la { NAME($role) } { NAME($color, form: "feminine") }
           *[other] el { NAME($role) } { NAME($color, form: "masculine") }
        }
    .a = { NAME($role, form: "gender") ->
            [feminine] una { NAME($role) } { NAME($color, form: "feminine") }
           *[other] un { NAME($role) } { NAME($color, form: "masculine") }
        }
man-on = { NAME($role, form: "the") } de { $square }
    .gender = { NAME($role, form: "gender") }
    .of = { NAME($role, form: "gender") ->
            [feminine] de la
           *[other] del
        } { NAME($role) } de { $square }
    .to = { NAME($role, form: "gender") ->
            [feminine] a la
           *[other] al
        } { NAME($role) } de { $square }
moment-start = al principio
moment-after = después de { MOVE($san) }

king = rey
    .the = el rey
queen = dama
    .the = la dama
    .gender = feminine
rook = torre
    .the = la torre
    .gender = feminine
bishop = alfil
    .the = el alfil
knight = caballo
    .the = el caballo
pawn = peón
    .the = el peón
fers = alferza
    .the = la alferza
    .gender = feminine
    .gait = La alferza es la antigua dama. Da un solo paso en diagonal.
alfil = alfil antiguo
    .the = el alfil antiguo
    .gait = El alfil antiguo no se mueve como el de hoy. Salta justo dos casillas en diagonal.
archbishop = arzobispo
    .the = el arzobispo
    .gait = El arzobispo se mueve como un alfil o como un caballo.
chancellor = canciller
    .the = el canciller
    .gait = El canciller se mueve como una torre o como un caballo.
classic-knight = caballo
    .the = el caballo
    .gait = Este caballo salta como siempre. También puede saltar tres por dos, pero no para capturar.
modern-knight = caballo
    .the = el caballo
    .gait = Este caballo salta como siempre. También puede saltar tres casillas en línea recta o dos en diagonal, pero no para capturar.
elephant = elefante de asedio
    .the = el elefante de asedio
    .gait = El elefante de asedio salta una o dos casillas en diagonal, o tres en línea recta.
mameluk = mameluco
    .the = el mameluco
    .gait = El mameluco da un paso en línea recta, o salta tres por uno.
dragon = dragón
    .the = el dragón
    .gait = El dragón da un paso en diagonal, y luego puede seguir alejándose como una torre.
griffin = grifo
    .the = el grifo
    .gait = El grifo da un paso en línea recta, y luego puede seguir alejándose como un alfil.
champion = campeón
    .the = el campeón
    .gait = El campeón salta una o dos casillas en línea recta, o dos en diagonal.
wizard = mago
    .the = el mago
    .gait = El mago da un paso en diagonal, o salta tres por uno.

piece-letters = R D T A C AR CA DR E G M MG
move-aloud = enroque largo|enroque corto|por|jaque|jaque mate|corona|rey|dama|torre|alfil|caballo|{ archbishop }|{ chancellor } o { champion }|{ dragon }|{ elephant }|{ griffin }|{ mameluk }|{ wizard }
in-notation = { MOVE($text) }

list-and = { $first }, { $next }
    .last = { $first } { $next ->
            [i1] e
            [i8] e
            [i10] e
            [italiano] e
           *[other] y
        } { $next }
list-or = { $first }, { $next }
    .last = { $first } o { $next }
list-commas = { $first }, { $next }
list-semicolons = { $first }; { $next }
list-sentences = { $first } { $next }
