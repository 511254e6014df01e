which-colour = Tu avais quelle couleur ?
colour-choice = { CAPITAL(NAME($side)) }
i-was = J’avais { NAME($side) }
reply-yes = Oui
reply-no = Non
how-in-an-app = Pour roquer dans une appli, déplace le roi, pas la tour : fais-le glisser de deux cases vers la tour, ou sur la tour.

when-at = au coup { $number }
when-from = à partir du coup { $number }
when-between = du coup { $first } au coup { $last }
story-crossing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] attaquait
       *[other] attaquaient
    } la case { $square }, par où ton roi devait passer.
story-landing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] attaquait
       *[other] attaquaient
    } la case { $square }, où ton roi devait arriver.
story-in-check = { CAPITAL($when) }, ton roi était mis en échec par { $attackers }, et on ne peut pas roquer quand on est en échec.
story-blocked = { CAPITAL($when) }, { $men } { COUNT($men) ->
        [1] barrait
       *[other] barraient
    } le chemin : tu ne pouvais donc pas roquer { NAME($wing) }.
story-open = { CAPITAL($when) }, tu pouvais roquer { NAME($wing) }.
story-too-late = Au coup { $number }, il était trop tard pour roquer { NAME($wing) }.
story-king-moved = Au coup { $number }, ton roi a bougé, et tu as perdu le droit de roquer.
story-rook-moved = Au coup { $number }, cette tour a bougé : tu ne pouvais donc plus roquer avec elle.
story-rook-captured = Au coup { $number }, cette tour a été prise : tu ne pouvais donc plus roquer de ce côté.
story-castled = Au coup { $number }, tu as roqué { NAME($wing) }.
strip = Ton roque, coup par coup
strip-stretch = { $wing }, { $when } : { $outlook }

wing-title = { $title }
lone-must-have-moved = Rien sur l’échiquier n’empêche ce roque. S’il a été refusé alors que c’était à toi de jouer, c’est que ton roi ou cette tour avait déjà bougé, même si la pièce est revenue à sa place.
lone-king-moved = Plus jamais : ton roi a déjà bougé.
lone-rook-moved = Plus jamais : cette tour a déjà bougé.
lone-not-your-turn = Pas maintenant : l’autre roi est en échec, donc ce n’est pas à toi de jouer.
lone-ask-king = Ton roi a-t-il déjà bougé ?
lone-ask-rook = Ta tour { NAME($wing) } a-t-elle déjà bougé ?
lone-mend = Si une pièce n’est pas la bonne, appuie sur sa case.
lone-what-on = Qu’y a-t-il en { $square } ?
lone-other-colour = Changer de couleur
lone-set-up = Modifier et jouer

picture-yours = L’échiquier de ton image
picture-doubts = { $count ->
        [one] Nous avons un doute sur la case entourée. Appuie sur ce qui s’y trouve.
       *[other] Nous avons un doute sur les { $count } cases entourées. Pour chacune, appuie sur ce qui s’y trouve.
    }
picture-turn = L’échiquier est à l’envers
picture-no-board = Nous n’avons pas trouvé d’échiquier dans cette image. Nous savons lire une capture d’écran qui montre tout l’échiquier, mais pas une photo. Pour un vrai échiquier, choisis « Échiquier en bois ».
picture-too-large = Cette image dépasse notre limite de { $megabytes } Mo ou de { $megapixels } mégapixels. Une capture d’écran est plus petite.
picture-not-opened = Ce navigateur ne peut pas ouvrir cette image. Essaie une capture d’écran, en PNG ou en JPEG.
picture-reader-missing = Notre lecteur d’images ne s’est pas chargé. Vérifie ta connexion, et réessaie.

interview-lead = Regarde ton échiquier. Nous allons te poser { $total } questions au maximum. Les images ne sont que des exemples.
interview-wing = Avec quelle tour veux-tu roquer ?
interview-step = Question { $number } sur { $total }
interview-example = Un exemple
interview-back = Retour
interview-other-rook = Essayer l’autre tour
interview-moved = Est-ce que ton roi ou cette tour a déjà bougé dans cette partie, même si la pièce est revenue à sa place ?
interview-has-moved = Plus jamais avec cette tour. Si seule la tour a bougé, tu peux encore roquer avec l’autre.
interview-between = Y a-t-il une pièce entre ton roi et cette tour ?
interview-is-between = Pas maintenant : toutes les cases entre les deux doivent être vides. Tu pourras peut-être roquer plus tard.
interview-check = Ton roi est-il en échec en ce moment ?
interview-is-check = Pas maintenant : on ne peut pas roquer quand on est en échec. Si tu bloques l’échec ou prends l’attaquant sans bouger ton roi, tu pourras peut-être roquer plus tard.
interview-attacked = Une pièce adverse attaque-t-elle { NAME($squares, list: "or") }, les deux cases les plus proches de ton roi de ce côté ?
interview-is-attacked = Pas maintenant : ton roi ne peut ni passer par une case attaquée, ni s’y arrêter. Tu pourras peut-être roquer plus tard.
interview-allowed = Tu peux roquer ! Déplace d’abord le roi de deux cases, puis fais passer la tour par-dessus. Peu importe si la tour est attaquée, ou si ton roi a été en échec plus tôt.
