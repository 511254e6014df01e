### Added forms: .the has the article; .of, .by and .in have it contracted with de, por and em; .from is a man that sets off.
### .gender is given for feminine men only. .king, .rook and .pawn are an owner's men, and .castle is a wing's castle.
### .lower is a name in the middle of a sentence.

you = você
    .king = o seu rei
    .rook = a sua torre
    .pawn = o seu peão
white = Brancas
    .the = as brancas
    .of = das brancas
    .masculine = branco
    .feminine = branca
    .king = o rei branco
    .rook = a torre branca
    .pawn = o peão branco
black = Pretas
    .the = as pretas
    .of = das pretas
    .masculine = preto
    .feminine = preta
    .king = o rei preto
    .rook = a torre preta
    .pawn = o peão preto

kingside = ala do rei
    .title = Ala do rei
    .castle = roque pequeno
queenside = ala da dama
    .title = Ala da dama
    .castle = roque grande

fide = FIDE
    .of = da FIDE
uscf = US Chess
    .of = da US Chess
uscf-variation = Variante da US Chess
    .of = da variante da US Chess

piece = { NAME($role) } { NAME($role, form: "gender") ->
        [feminine] { NAME($color, form: "feminine") }
       *[other] { NAME($color, form: "masculine") }
    }
    .the = { NAME($role, form: "the") } { NAME($role, form: "gender") ->
            [feminine] { NAME($color, form: "feminine") }
           *[other] { NAME($color, form: "masculine") }
        }
man-on = { NAME($role, form: "the") } em { $square }
    .from = { NAME($role, form: "the") } de { $square }
    .of = { NAME($role, form: "gender") ->
            [feminine] da
           *[other] do
        } { NAME($role) } em { $square }
    .by = { NAME($role, form: "gender") ->
            [feminine] pela
           *[other] pelo
        } { NAME($role) } em { $square }
    .in = { NAME($role, form: "gender") ->
            [feminine] na
           *[other] no
        } { NAME($role) } de { $square }
moment-start = no início
moment-after = depois de { MOVE($san) }

king = rei
    .the = o rei
queen = dama
    .the = a dama
    .gender = feminine
rook = torre
    .the = a torre
    .gender = feminine
bishop = bispo
    .the = o bispo
knight = cavalo
    .the = o cavalo
pawn = peão
    .the = o peão
fers = fers
    .the = o fers
    .gait = O fers é a antiga dama. Anda só uma casa na diagonal.
alfil = alfil
    .the = o alfil
    .gait = O alfil é o antigo bispo. Salta exatamente duas casas na diagonal.
archbishop = arcebispo
    .the = o arcebispo
    .gait = O arcebispo anda como um bispo ou como um cavalo.
chancellor = chanceler
    .the = o chanceler
    .gait = O chanceler anda como uma torre ou como um cavalo.
classic-knight = cavalo
    .the = o cavalo
    .gait = Este cavalo salta como de costume. Também pode saltar três por dois, mas sem capturar.
modern-knight = cavalo
    .the = o cavalo
    .gait = Este cavalo salta como de costume. Também pode saltar três casas em linha reta ou duas na diagonal, mas sem capturar.
elephant = elefante de cerco
    .the = o elefante de cerco
    .gait = O elefante de cerco salta uma ou duas casas na diagonal, ou três em linha reta.
mameluk = mameluco
    .the = o mameluco
    .gait = O mameluco anda uma casa em linha reta, ou salta três por um.
dragon = dragão
    .the = o dragão
    .gait = O dragão anda uma casa na diagonal e depois pode seguir para longe como uma torre.
griffin = grifo
    .the = o grifo
    .gait = O grifo anda uma casa em linha reta e depois pode seguir para longe como um bispo.
champion = campeão
    .the = o campeão
    .gait = O campeão salta uma ou duas casas em linha reta, ou duas na diagonal.
wizard = feiticeiro
    .the = o feiticeiro
    .gait = O feiticeiro anda uma casa na diagonal, ou salta três por um.

piece-letters = R D T B C A CH DG E G M F
move-aloud = roque grande|roque pequeno|captura|xeque|xeque-mate|vira|rei|dama|torre|bispo|cavalo|{ archbishop }|{ chancellor } ou { champion }|{ dragon }|{ elephant }|{ griffin }|{ mameluk }|{ wizard }
in-notation = { MOVE($text) }

list-and = { $first }, { $next }
    .last = { $first } e { $next }
list-or = { $first }, { $next }
    .last = { $first } ou { $next }
list-commas = { $first }, { $next }
list-semicolons = { $first }; { $next }
list-sentences = { $first } { $next }
