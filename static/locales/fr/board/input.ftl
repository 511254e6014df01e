nothing-entered = Rien n’a été saisi. Coller une FEN ou un PGN.
text-too-large = Le texte dépasse la limite de 1 Mo. Coller une seule partie ou position.
too-many-moves = La partie dépasse la limite de 2 000 demi-coups.
too-deep = Les variantes sont imbriquées au-delà de la limite de 64 niveaux.
link-without-fen = Ce lien ne contient pas de FEN. Il faut l’ouvrir, puis coller la FEN ou le PGN.
unknown-rules = Les règles « { $id } » n’existent pas. Utiliser { NAME($known, list: "or") }.
unknown-variant = Nous ne jouons pas à { $variant ->
        [atomic] Atomic. On y roque comme d’habitude, mais une case voisine du roi adverse ne compte jamais comme attaquée, et une tour qui explose emporte son roque.
        [antichess] Antichess. Le roque n’y existe pas.
        [crazyhouse] Crazyhouse. On y roque comme d’habitude, mais jamais avec une tour parachutée.
        [horde] Horde. Les Blancs n’y ont pas de roi : seuls les Noirs roquent, comme d’habitude.
       *[other] la variante { $name }.
    }
no-moves = « { $text } » ne contient ni position ni coup. Coller une FEN ou un PGN, ou indiquer un départ, comme « chess960 518 ».
bad-start-number = Le départ Chess960 n° { $number } n’existe pas. Les numéros vont de 0 à 959.
bad-ply = ply doit être un nombre entier de 0 à { $last }, et non « { $value } ».
bad-variation = { $count ->
        [0] Cette partie n’a pas de variantes, donc pas de variante « { $value } ».
       *[other] variation doit être un nombre entier de 1 à { $count }, et non « { $value } ».
    }
no-position = L’échiquier n’a pas de position.

fen-rank-count = La FEN a { $found } { $found ->
        [one] rangée
       *[other] rangées
    } au lieu de { $expected }.
fen-rank-length = La rangée { $rank } de la FEN a { $found } { $found ->
        [one] case
       *[other] cases
    } au lieu de { $expected }.
fen-rank-sign = La rangée { $rank } de la FEN contient le signe inconnu { $sign }.
fen-turn = Dans la FEN, le trait doit être w ou b, et non « { $word } ».
fen-rights-letter = Le champ du roque de la FEN contient la lettre inconnue { $letter }. Utiliser K, Q, k, q, la colonne d’une tour, ou -.
fen-en-passant = Le champ « en passant » de la FEN doit être une case ou -, et non « { $word } ».
fen-counter = Les compteurs de coups de la FEN doivent être des nombres entiers de 0 à 999999, et non « { $word } ».
fen-piece-letter = La FEN contient la lettre de pièce inconnue { $letter } en { $square }. Les règles { $rules } utilisent { $known }.
wrong-size = La position est sur un échiquier de { $found }, mais { $rules } se joue sur { $expected }.
would-fit = Elle conviendrait aux règles { NAME($rules, list: "or") }.
no-king = { CAPITAL(NAME($side)) } ont le trait, mais pas de roi.
many-kings = { CAPITAL(NAME($side)) } ont { $count } rois au lieu d’un seul.
pawn-on-edge = Il y a un pion en { $square }, mais aucun pion ne peut se trouver sur la rangée { $rank }.
opposite-check = { CAPITAL(NAME($checked)) } sont mis en échec depuis { $from }, mais le trait est { NAME($mover, form: "to") }. Il faut changer le trait.

unclosed-comment = Un commentaire n’est pas fermé : il commence à la ligne { $line } et il lui manque le signe {"}"}.
unclosed-variation = Une variante n’est pas fermée : elle commence à la ligne { $line } et il lui manque le signe ).
unclosed-tag = Une balise n’est pas fermée : elle commence à la ligne { $line } et il lui manque le signe ].
stray-bracket = Le signe { $sign } de la ligne { $line } ne ferme rien.
move-not-understood = « { $san } » n’a pas été compris. Donner une FEN, ou des coups comme e4, { MOVE("Nf3") } et O-O.
move-letter = { $san } n’a pas été compris : la lettre de pièce { $letter } est inconnue. Utiliser { MOVE($known) }.
move-ambiguous = { $san } est ambigu : ce peut être { MOVE(NAME($moves, list: "or")) }.
move-missing = Il manque un coup { NAME($side, form: "de") } avant { $san }.
move-illegal = { $san } est illégal : aucune pièce { NAME($side, form: "de") } ne peut jouer ce coup.
move-into-check = { $san } est illégal : le roi serait en échec.
move-castle-as-king = { $san } est illégal ; le roque s’écrit { $proper }.
move-no-such-special = { $san } n’existe pas dans les règles { $rules }. Leurs coups spéciaux s’écrivent comme { MOVE($example) }.
move-illegal-castle = { $san } est illégal.

argument-not-object = Passer un objet avec { NAME($names, list: "commas") }.
argument-not-text = { $name } doit être une chaîne, et non { $kind }.
actions-not-list = actions doit être une liste.
in-action = Action { $number } :
act-no-such-square = Il n’y a pas de case { $name } sur cet échiquier.
act-empty-square = La case { $square } est vide.
act-already-made = Le coup { MOVE($san) } est déjà joué ; il ne reste qu’à appuyer sur la pendule.
act-unknown = Les actions possibles sont touch (une ou deux cases), place (deux cases), adjust (une case), play, hands (1 ou 2) et clock.

note-white-assumed = La FEN ne dit pas qui a le trait : c’est donc aux Blancs de jouer.
note-rights-assumed = La FEN ne donne pas les droits de roquer : on suppose que les rois et tours sur leur case de départ n’ont pas bougé.
note-right-dropped = Le droit de roquer { $letter } a été retiré : son roi ou sa tour n’est pas sur sa case de départ.
note-en-passant-dropped = La case de prise en passant { $square } a été retirée : aucun pion ne peut y prendre.
note-perhaps-shuffled = Si c’est une position de Chess960, choisir les règles chess960 pour garder ses droits.
note-rules-implied = La position a été lue avec les règles { $rules }.
note-variant-overruled = Le texte indique la variante { $name }, mais les règles choisies ont été appliquées.
note-fen-tag-overruled = La partie indique un autre départ, mais la position fournie a été utilisée.
note-shuffled-start = Départ Chess960 n° { $number }.
note-skipped = Ce texte a été ignoré : « { $text } »
note-moves-found = Lu dans le texte : les coups de { MOVE($first) } à { MOVE($last) }.
note-position-found = Lu dans le texte : une position de { $count } pièces.
note-moves-skipped = Ceci ressemble à { $count ->
        [one] un coup
       *[other] des coups
    }, et a été ignoré : { NAME($words, list: "commas") }.
note-more-games = Le texte contient plusieurs parties. La première a été chargée.
note-more-positions = Le texte contient plusieurs positions. La première a été chargée.
note-stray-bracket = Le signe { $sign } de la ligne { $line } ne ferme rien, et a été ignoré.
note-unclosed-tag = La balise { $name } n’est pas fermée. Elle a été lue jusqu’à la fin de sa ligne.
note-semicolons = Les points-virgules ont été lus comme des séparateurs de coups, et non comme des débuts de commentaires.
note-lone-n = Un N isolé peut désigner un cavalier ou une nouveauté. Le coup qui le suit a été lu comme { $san }.
note-null-move = { $san } est un coup nul : il passe le trait et conserve les droits.
note-odd-number = La numérotation saute à { $san }. Vérifier qu’il ne manque aucun coup.
note-letter-case = Les majuscules ont été corrigées, d’abord dans { $san }. Un b minuscule désigne le pion dès qu’un pion peut jouer le coup.
key-ignored = La clé « { $key } » n’a pas de sens ici, et a été ignorée. Les clés sont { $names }.
key-mistaken = La clé « { $key } » n’a pas de sens ici : la réponse porterait sur autre chose. Les clés sont { $names }.
