ask-try = { $wing ->
        [none] Essaie de jouer { MOVE($san) }, et regarde ce qui se passe.
       *[other] Essaie de roquer { NAME($wing) }, et regarde ce qui se passe.
    }
ask-can = { $wing ->
        [none] { CAPITAL(NAME($side)) } peuvent-ils jouer { MOVE($san) } maintenant ?
       *[other] { CAPITAL(NAME($side)) } peuvent-ils roquer { NAME($wing) } maintenant ?
    }
ask-why = { $wing ->
        [none] { CAPITAL(NAME($side)) } veulent jouer { MOVE($san) }. Quelque chose les en empêche-t-il ?
       *[other] { CAPITAL(NAME($side)) } veulent roquer { NAME($wing) }. Quelque chose les en empêche-t-il ?
    }
ask-mark-safe = { $wing ->
        [none] Marque toutes les cases qui doivent être sûres pour que { NAME($side) } puissent jouer { MOVE($san) }.
       *[other] Marque toutes les cases qui doivent être sûres pour que { NAME($side) } puissent roquer { NAME($wing) }.
    }
ask-mark-empty = { $wing ->
        [none] Marque toutes les cases qui doivent être vides pour que { NAME($side) } puissent jouer { MOVE($san) }.
       *[other] Marque toutes les cases qui doivent être vides pour que { NAME($side) } puissent roquer { NAME($wing) }.
    }
ask-mark-attackers = { $wing ->
        [none] { CAPITAL(NAME($side)) } veulent jouer { MOVE($san) }. Marque les pièces adverses qui les en empêchent. Il n’y en a peut-être aucune.
       *[other] { CAPITAL(NAME($side)) } veulent roquer { NAME($wing) }. Marque les pièces adverses qui les en empêchent. Il n’y en a peut-être aucune.
    }
ask-mark-blockers = { $wing ->
        [none] { CAPITAL(NAME($side)) } veulent jouer { MOVE($san) }. Marque les pièces qui barrent le chemin. Il n’y en a peut-être aucune.
       *[other] { CAPITAL(NAME($side)) } veulent roquer { NAME($wing) }. Marque les pièces qui barrent le chemin. Il n’y en a peut-être aucune.
    }
ask-mark-landing = { $wing ->
        [none] { CAPITAL(NAME($side)) } vont jouer { MOVE($san) }. Marque les cases où les pièces arrivent.
       *[other] { CAPITAL(NAME($side)) } vont roquer { NAME($wing) }. Marque les cases où les pièces arrivent.
    }

ask-mark-destinations = Marque toutes les cases que { NAME($side, form: "king") } peut atteindre maintenant avec son coup spécial.
ask-castle = Roque avec { NAME($side) }, là où c’est permis.
ask-leap = Fais sauter { NAME($side, form: "king") }.
ask-castle-on-wing = Roque { NAME($wing) } avec { NAME($side) }.
ask-play = Joue { MOVE($san) } avec { NAME($side) }.
ask-mate = Fais échec et mat avec { NAME($side) }.
ask-stop = Trouve un coup { NAME($side, form: "de") } qui empêche { NAME($other) } de roquer { NAME($wing) } juste après.
ask-open = Trouve un coup qui prépare le { NAME($wing, form: "castle") } { NAME($side, form: "de") }.
ask-keep-rights = Trouve un coup { NAME($side, form: "de") } qui ne leur fait pas perdre le droit de roquer.
ask-allowed-move = Joue un coup que l’arbitre autorise.
ask-wings = De quel côté { NAME($side) } peuvent-ils roquer maintenant ?
ask-right = Regarde les coups joués. { CAPITAL(NAME($side)) } ont-ils encore le droit de roquer { NAME($wing) } ?
ask-duty = Que dit l’arbitre, selon les règles { NAME($code) } ?
ask-era = Quelles règles laissent { NAME($side, form: "king") } aller en { $square } en un seul coup ?
ask-draw = Regarde les coups joués. Peut-on réclamer la nulle parce que cette position est apparue trois fois ?
ask-assumed = Voici un problème d’échecs, et c’est { NAME($side, form: "to") } de jouer. Peut-on admettre que { NAME($castler) } ont encore le droit de roquer { NAME($wing) } ?
under-rules = Les règles ici : { $rules }.
lost-right-earlier = { CAPITAL(NAME($side)) } ont déjà perdu le droit de roquer { NAME($wing) }.
lost-leap-earlier = { CAPITAL(NAME($side)) } ont déjà perdu le droit au saut.
pawn-has-just-stepped = Un pion vient d’aller de { $from } en { $to }.

deed-touch = { CAPITAL(NAME($side)) } touchent { $man }.
    .next = Puis { NAME($side) } touchent { $man }.
deed-touch-both = { CAPITAL(NAME($side)) } touchent en même temps { $men }.
    .next = Puis { NAME($side) } touchent en même temps { $men }.
deed-place = { CAPITAL(NAME($side)) } amènent { $man } sur la case { $square } et lâchent la pièce.
    .next = Puis { NAME($side) } amènent { $man } sur la case { $square } et lâchent la pièce.
deed-adjust = { CAPITAL(NAME($side)) } disent « J’adoube » et recentrent { $man }.
    .next = Puis { NAME($side) } disent « J’adoube » et recentrent { $man }.
deed-two-hands = { CAPITAL(NAME($side)) } saisissent le roi d’une main et la tour de l’autre.
    .next = Puis { NAME($side) } saisissent le roi d’une main et la tour de l’autre.
deed-clock = { CAPITAL(NAME($side)) } appuient sur la pendule.
    .next = Puis { NAME($side) } appuient sur la pendule.

option-yes = Oui
option-no = Non
option-queenside-only = Côté dame seulement
option-kingside-only = Côté roi seulement
option-both-sides = Des deux côtés
option-neither-side = D’aucun côté
option-must-castle = Tu dois roquer
option-must-move-king = Tu dois jouer le roi
option-must-move-rook = Tu dois jouer la tour
option-any-move = Joue n’importe quel coup légal
option-no-right = Le roi ou la tour a déjà bougé
option-blocked = Une pièce barre le chemin
option-in-check = Le roi est en échec
option-through-check = Le roi passerait par une case attaquée
option-into-check = Le roi serait en échec à l’arrivée
option-rook-attacked = La tour est attaquée
option-rook-path-attacked = La tour passerait par une case attaquée
option-earlier-check = Le roi a déjà été en échec
option-attacks = Ce coup attaquerait une pièce adverse
option-nothing = Rien : c’est permis
option-is-right = (bonne réponse)
option-is-wrong = (ta réponse, fausse)
no-square = aucune case

right = C’est juste !
wrong = Pas tout à fait.
try-again = Essaie encore.
keep-going = Bien. Continue !
done-as-asked = C’est fait. L’arbitre dit :
follow-arrow = Suis la flèche.
follow-hand = Regarde la main, puis fais pareil.
stray-touch = Tu as touché { $man }.
stray-place = Tu as amené { $man } sur la case { $square }.
due-touch = Il fallait ensuite toucher { $man }.
due-place = Il fallait ensuite amener { $man } sur la case { $square }.
due-button = Il fallait ensuite appuyer sur « { $button } ».
not-that-act = Ce n’est pas ce qui était demandé, alors on recommence.
other-wing = Ça, c’est le { NAME($tried) }, mais on te demande le { NAME($asked) }.
written-as = Ça, c’est le { NAME($wing, form: "castle") }, qui s’écrit { $san }.
costs-a-right = Avec { MOVE($played) }, { NAME($role, form: "definite") } bouge, et ne pourra donc plus jamais roquer.
is-no-mate = { MOVE($played) } est légal, mais ne fait pas échec et mat.
would-do = { MOVE($san) } conviendrait.
right-is-there = Le droit de roquer n’est pas perdu.
not-three-times = Cette position n’est pas encore apparue trois fois.
cited = ({ $article })
rules-named = { $rules } :
is-reconstruction = C’est une reconstitution.

mistake-rook-alone = Seule ta tour a bougé.
mistake-king-step = Ton roi n’a fait qu’un pas.
mistake-king-cannot-land = Ton roi ne peut pas se poser là.
mistake-other-man = Tu as joué { NAME($role, form: "your") }.
mistake-other-side = C’est permis, mais on te demande l’autre côté.
mistake-other-squares = C’est permis, mais ici les pièces doivent arriver sur d’autres cases.
mistake-not-ordinary = C’est le coup spécial de ton roi, mais ici il faut un coup ordinaire.
mistake-other-square = { CAPITAL(NAME($role, form: "definite")) } est la bonne pièce, mais doit aller sur une autre case.
mistake-wrong-twin = Laisse { NAME($role, form: "this") } à sa place. Il faut jouer une autre pièce.
mistake-wrong-man = Laisse { NAME($role, form: "this") } pour l’instant. Il faut jouer une autre pièce.
mistake-other-promotion = C’est la bonne case, mais le pion doit devenir une autre pièce.
mistake-pawn-alone = Seul ton pion a bougé. Fais d’abord sauter le roi, puis choisis le pas du pion.
hint-mate = Cherche maintenant le mat.
hint-role = La pièce à jouer maintenant : { NAME($role) }.
how-to-castle = Pour roquer, déplace le roi de { $count ->
        [2] deux cases
        [3] trois cases
        [one] { $count } case
       *[other] { $count } cases
    } vers la tour.
how-onto-rook = Ici, tu roques en posant le roi sur sa tour.
how-choose-squares = Ici, amène d’abord le roi sur sa case, puis choisis celle de la tour.
how-to-leap = Ici, le roi saute : amène-le directement sur sa nouvelle case.

plainly-king-moved = Ton roi a bougé : tu ne peux plus roquer.
plainly-rook-moved = Cette tour a bougé : elle ne peut plus roquer.
plainly-no-rook = Il n’y a pas de tour de ce côté.
plainly-not-allowed = Tu ne peux pas roquer de ce côté.
plainly-blocked = { CAPITAL(NAME($role, form: "definite")) } barre le chemin.
plainly-in-check = { CAPITAL(NAME($role, form: "definite")) } fait échec. Protège d’abord ton roi.
plainly-through-check = { CAPITAL(NAME($role, form: "definite")) } attaque une case où ton roi doit passer.
plainly-into-check = { CAPITAL(NAME($role, form: "definite")) } attaque la case où ton roi arrive.
plainly-unsafe = Ton roi serait en échec.
plainly-cannot-go = { CAPITAL(NAME($role, form: "definite")) } ne peut pas aller là.

shown-move = L’échiquier montre { $man } qui va en { $square }, puis revient.

how-to-mark = Choisis une case pour la marquer. Choisis-la de nouveau pour effacer la marque.
marked-so-far = { COUNT($squares) ->
        [1] Case marquée
       *[other] Cases marquées
    } : { NAME($squares, list: "commas") }.
some-missing = Il manque encore des cases.
some-wrong = Au moins une case marquée est en trop.
squares-safe = Seules les cases du roi doivent être sûres : { $squares }.
squares-empty = Toutes les cases dont le roi ou la tour a besoin doivent être vides : { $squares }.
squares-landing = Les pièces arrivent en { $squares }.
squares-reached = Le roi peut atteindre { $squares }.
squares-none-open = Le roi ne peut atteindre aucune case de cette façon.

time-standard = C’est une partie en cadence classique.
time-rapid = C’est une partie rapide, et aucun arbitre ne la surveille.
time-blitz = C’est un blitz, et aucun arbitre ne le surveille.
opponent-replies = { CAPITAL(NAME($side)) } jouent un coup, et n’appellent l’arbitre qu’ensuite.
ask-stands = Que fait l’arbitre, selon les règles { NAME($code) } ?
option-goes-back = Le roque est annulé
option-stands = Le roque est maintenu

easy-ask-can = Peux-tu roquer maintenant ?
easy-ask-castle = Roque !
easy-king-came-back = Ton roi a bougé, puis il est revenu.
easy-rook-came-back = Ta tour a bougé, puis elle est revenue.
easy-other-rook-moved = Une tour a bougé. Celle qui est dans le coin n’a pas bougé.
easy-earlier-check = Ton roi a déjà été en échec. Il n’a jamais bougé.
plainly-allowed = Tu peux roquer. Rien ne t’en empêche.

can-castle = { $wing ->
        [none] { CAPITAL(NAME($side)) } peuvent jouer { MOVE($san) }.
       *[other] { CAPITAL(NAME($side)) } peuvent roquer { NAME($wing) }.
    }
    .inline = { $wing ->
            [none] { NAME($side) } peuvent jouer { MOVE($san) }.
           *[other] { NAME($side) } peuvent roquer { NAME($wing) }.
        }
cannot-castle = { $wing ->
        [none] { CAPITAL(NAME($side)) } ne peuvent pas jouer { MOVE($san) }, car { $reason }.
       *[other] { CAPITAL(NAME($side)) } ne peuvent pas roquer { NAME($wing) }, car { $reason }.
    }
    .inline = { $wing ->
            [none] { NAME($side) } ne peuvent pas jouer { MOVE($san) }, car { $reason }.
           *[other] { NAME($side) } ne peuvent pas roquer { NAME($wing) }, car { $reason }.
        }
right-because = C’est juste : { NAME($sentence, form: "inline") }
wrong-because = Pas tout à fait : { NAME($sentence, form: "inline") }

because-blocked = { $men } { COUNT($men) ->
        [1] barre
       *[other] barrent
    } le chemin
because-in-check = le roi est mis en échec par { $attackers }
because-through-check = le roi passerait par { $square }, une case attaquée par { $attackers }
because-into-check = le roi arriverait en { $square }, une case attaquée par { $attackers }
because-into-uncovered-check = ce coup ouvrirait une ligne, et le roi serait attaqué en { $square } par { $attackers }
because-attacks-enemy = { $own } { COUNT($own) ->
        [1] attaquerait
       *[other] attaqueraient
    } alors { $enemy }, et ces règles l’interdisent
because-step-one-needed = le roi doit d’abord avancer d’une case
because-king-moved = le roi a déjà bougé ({ MOVE($san) })
because-castled = le roi a déjà roqué ({ MOVE($san) })
because-rook-moved = la tour de ce côté a déjà bougé ({ MOVE($san) })
because-rook-captured = la tour de ce côté a été prise ({ MOVE($san) })
because-leap-used = le roi a déjà fait son unique saut ({ MOVE($san) })
because-king-not-home = le roi n’est pas sur sa case de départ
because-no-rook = il n’y a pas de tour en { $square }
because-no-right-in-setup = le roi ou la tour de ce côté a déjà bougé
because-no-leap-in-setup = le roi a déjà perdu le droit de sauter
because-rival-castled = l’autre camp a roqué ({ MOVE($san) }), et ce problème ne permet qu’un seul des deux roques
