proof-needs-standard = Les preuves sur le roque ne valent que pour les échecs classiques, et cette position suit les règles { $rules }.

castle-of = le { NAME($wing, form: "castle") } { NAME($side, form: "de") }
any-man-on = une pièce en { NAME($squares, list: "or") }
    .de = d’une pièce en { NAME($squares, list: "or") }

assumed = On admet que c’est permis : on n’a trouvé aucune preuve que ce roi ou cette tour ait bougé.
assumed-without-king = On admet que c’est permis. Il manque un roi : on ne peut donc pas retrouver les coups précédents.
assumed-without-game = On admet que c’est permis : on n’a trouvé aucune preuve du contraire. Aucune partie ne peut mener à cette position, avec ou sans roque.
assumed-but-excludes = On admet que c’est permis : on n’a trouvé aucune preuve du contraire. Mais cela exclut { $others }.
obstacle-rival-castled = L’autre camp a roqué ({ MOVE($san) }), et dans ce problème cela exclut ce roque.
    .headline = Plus jamais : l’autre camp a roqué ({ MOVE($san) }), et dans ce problème cela exclut ce roque.
assumed-with-en-passant = Ce roque n’est possible que si le dernier coup était le double pas du pion, { $from }–{ $to }. Ce pion peut alors être pris en passant. Par convention, cette prise n’est permise que si l’on peut prouver le double pas.

proof-suppose = Si { NAME($side) } peuvent roquer { NAME($wing) }, { $men } n’ont jamais bougé. { CAPITAL(NAME($last)) } ont joué en dernier : essaie d’annuler ce coup.
proof-nothing-else-moves = { CAPITAL(NAME($side)) } n’ont aucune autre pièce qui ait pu bouger.
proof-nothing-captured = { CAPITAL(NAME($enemy)) } ont encore leurs 16 pièces : le dernier coup n’a donc rien pris.
proof-pawns-took-all = { CAPITAL(NAME($enemy)) } ont perdu { $count } de leurs 16 pièces. Les pions { NAME($side, form: "de") } ont eu besoin { $count ->
        [1] de cette prise
       *[other] de toutes ces prises
    } pour atteindre leurs cases.
proof-no-square = Le dernier coup n’est pas un coup { NAME($men, form: "de", list: "or") } : il n’y a aucune case d’où ce coup aurait pu partir.
proof-back-into-check = Annule un coup { NAME($men, form: "de", list: "or") }, et { NAME($enemy) } sont en échec alors que c’est { NAME($side, form: "to") } de jouer. Cela ne peut jamais arriver.
proof-too-few-missing = Un dernier coup { NAME($men, form: "de", list: "or") } demande plus de prises ou de promotions que les pièces manquantes n’en permettent.
proof-too-few-missing-or-check = Un dernier coup { NAME($men, form: "de", list: "or") } demande plus de prises ou de promotions que les pièces manquantes n’en permettent. Ou bien { NAME($enemy) } étaient en échec alors que c’était { NAME($side, form: "to") } de jouer, ce qui ne peut jamais arriver.
proof-check-from-nowhere = Tu peux annuler un coup { NAME($men, form: "de", list: "or") }. Mais { NAME($side) } subissent alors un échec que { NAME($enemy) } n’ont pas pu donner.
proof-no-move-before = Tu peux annuler un coup { NAME($men, form: "de", list: "or") }. Mais { NAME($enemy) } n’ont alors aucun coup possible juste avant.
proof-soon-stuck = Tu peux annuler un coup { NAME($men, form: "de", list: "or") }. Mais quoi que tu essaies, c’est l’impasse après { $count } { $count ->
        [one] coup annulé
       *[other] coups annulés
    } au plus.
proof-no-history = Annule un coup { NAME($men, form: "de", list: "or") }, et tu obtiens une position qu’aucune partie n’a pu atteindre avec ce droit.
proof-soon-no-history = Tu peux annuler un coup { NAME($men, form: "de", list: "or") }. Mais après { $count } { $count ->
        [one] coup annulé
       *[other] coups annulés
    } au plus, tu obtiens une position qu’aucune partie n’a pu atteindre avec ce droit.
proof-conclusion = Le roi ou la tour a donc forcément bougé. { CAPITAL(NAME($side)) } ne peuvent pas roquer { NAME($wing) }.

proof-suppose-both = Supposons que { $rights } soient permis tous les deux. Les pièces marquées n’ont alors jamais bougé.
proof-take-back = { CAPITAL(NAME($last)) } ont joué en dernier : essaie d’annuler ce coup.
proof-not-both = { CAPITAL(NAME($rights)) } ne peuvent donc pas être permis tous les deux.

proof-suppose-unmoved = Si { NAME($side) } peuvent roquer { NAME($wing) }, { $men } n’ont jamais bougé.
proof-still = Les pièces marquées d’une croix n’ont jamais bougé non plus : les pions sur leur case de départ, et les pièces enfermées.
proof-walls = { COUNT($squares) ->
        [1] Le pion en { $squares } n’a jamais quitté sa colonne : rien n’a donc pu le dépasser par là.
       *[other] Les pions en { $squares } n’ont jamais quitté leur colonne : rien n’a donc pu les dépasser par là.
    }
proof-penned = { CAPITAL(NAME($men)) } { COUNT($men) ->
        [1] n’a
       *[other] n’ont
    } pas pu commencer la partie en { NAME($starts, list: "or") } : impossible d’entrer dans la zone marquée ou d’en sortir.
proof-way-is-closed = Le chemin tracé passe par { $square }, et la pièce qui s’y trouve n’a jamais bougé.
proof-way-gives-check = Le chemin tracé fait échec depuis { $square }, et le roi aurait dû s’écarter.
proof-promoted = Il ne reste aucune case de départ qui convienne pour { $men } : { COUNT($men) ->
        [1] c’est donc un pion promu.
       *[other] ce sont donc des pions promus.
    }
proof-some-promoted = Il reste trop peu de cases de départ qui conviennent pour { $men } : { $count ->
        [1] l’une de ces pièces est donc un pion promu.
       *[other] { $count } de ces pièces sont donc des pions promus.
    }
proof-no-pawn-to-spare = { $count ->
        [8] Mais { NAME($side) } ont encore leurs 8 pions : aucun n’a été promu.
       *[other] Mais { NAME($side) } ont encore { $count } de leurs 8 pions : il n’en manque pas assez.
    }
proof-no-way-to-promote = Mais aucun des pions qui manquent { NAME($side, form: "to") } n’a pu être promu, puis arriver en { NAME($squares, list: "or") }.
proof-no-start = Aucun chemin ne mène de la position initiale à la place { NAME($men, form: "de") }.
proof-too-few-starts = { CAPITAL(NAME($men)) } { COUNT($men) ->
        [1] n’a
       *[other] n’ont
    } pu commencer la partie qu’en { NAME($starts, list: "or") }. Il manque donc une case.
proof-captures = Pour atteindre leurs cases, les pions { NAME($side, form: "de") } ont dû faire au moins { $count ->
        [1] une prise.
       *[other] { $count } prises.
    }
proof-victims = { $count ->
        [0] Mais { NAME($side) } ont encore leurs 16 pièces.
        [1] Mais { NAME($side) } n’ont perdu qu’une de leurs 16 pièces.
       *[other] Mais { NAME($side) } n’ont perdu que { $count } de leurs 16 pièces.
    }
proof-victims-aloof = { CAPITAL(NAME($side)) } ont perdu { $missing } de leurs 16 pièces. Mais une pièce partie de la case { NAME($starts, list: "or") } n’a jamais pu aller là où ces pions ont pris. Il en reste { $count } pour eux.
odd-number = un nombre impair
even-number = un nombre pair
proof-parity = Aucune pièce marquée n’a pu perdre un coup : un cavalier change de couleur à chaque saut, et les autres manquaient de place. Les Blancs ont donc joué { $white } de coups, et les Noirs { $black }.
proof-wrong-turn = Ce ne peut donc pas être { NAME($side, form: "to") } de jouer.

proofs = Le roque dans ce problème
right-disproved = { CAPITAL(NAME($right)) } : réfuté
right-assumed = { CAPITAL(NAME($right)) } : admis
rights-exclude = { CAPITAL(NAME($rights)) } : pas les deux
right-cannot-be-kept = { CAPITAL(NAME($right)) } : la FEN le permet, mais aucune partie n’a pu conserver ce droit
fen-in-doubt = Une vraie partie a-t-elle pu garder ces droits ?
proof-look-at = { $side ->
        [white] Regarde maintenant les pièces blanches.
       *[black] Regarde maintenant les pièces noires.
    }
proof-bishop-colour = Un fou reste toujours sur des cases de la même couleur.
proof-what-shuts = Rappelle-toi : rien ne traverse une pièce qui n’a jamais bougé, et une pièce qui fait échec de près au roi immobile doit être prise aussitôt.
proof-routes = Les chemins avec le moins de prises : { $routes }.
proof-no-capture-left = Donc aucune autre pièce n’a pu faire de prise.
