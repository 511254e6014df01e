in-check = { CAPITAL(NAME($side)) } sont en échec.
fivefold = La même position est apparue cinq fois. La partie est nulle.
loses-wing = Avec ce coup, { NAME($side) } perdent le droit de roquer { NAME($wing) } pour le reste de la partie.
loses-both-wings = Avec ce coup, { NAME($side) } perdent le droit de roquer, des deux côtés, pour le reste de la partie.
loses-leap = Avec ce coup, { NAME($side) } perdent le droit au saut pour le reste de la partie.

summary-title = { $title }.
summary-brief = { $title } : { $outlook }.
chip-outlook = {"\u00A0"}: { $outlook }
check-met = Oui :
check-broken = Non :
check-aside = À noter :
turn-done = Fait :
turn-next = Ensuite :

undo = Annuler
flip = Tourner
cancel = Renoncer
previous-move = Coup précédent
next-move = Coup suivant
moves = Coups
start = Début
notes = Comment le texte a été lu
castling-of = Roque { NAME($side, form: "de") }
leap-of = Saut { NAME($side, form: "de") }
both-wings = Les deux côtés
see-move = Voir { MOVE($san) }
look-at = Voir { NAME($side) }
start-number = Départ Chess960
shuffle = Mélanger
two-turns = Les deux temps

reconstructed-rules = { $rules } (reconstitution)
card-place = Où
card-date = Quand
card-reading = Nos suppositions
card-sources = Sources
comparison = Cette position avec d’autres règles
compare-open = Permis ici : { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Aucun roque ni saut n’est permis ici.
compare-does-not-fit = Cette position ne peut pas se produire avec ces règles.

repeated = La même position est apparue trois fois ({ $moments }) : on peut réclamer la nulle.
repeated-but-for-castling = Ce diagramme est apparu trois fois ({ $moments }), mais on ne peut pas réclamer la nulle. Les droits ont changé quand { NAME($side) } ont perdu celui de roquer { NAME($wing) } avec { MOVE($san) }.
repeated-but-for-leap = Ce diagramme est apparu trois fois ({ $moments }), mais on ne peut pas réclamer la nulle. La position a changé quand { NAME($side) } ont renoncé au saut avec { MOVE($san) }.
repeated-but-for-en-passant = Ce diagramme est apparu trois fois ({ $moments }), mais on ne peut pas réclamer la nulle : la première fois, un pion pouvait être pris en passant.
claim-with = { CAPITAL(NAME($side)) } peuvent réclamer la nulle en annonçant { MOVE($san) }.

outlook-allowed = Permis
outlook-not-now = Pas maintenant
outlook-never = Plus jamais

met-right = Le roi et la tour n’ont pas bougé
met-leap = Le roi a encore droit à son saut
met-step-one = Le roi a avancé, et la tour n’a pas bougé
met-path-clear = Rien ne barre le chemin
met-no-check = Le roi n’est pas en échec
met-crossing = Le roi ne passe par aucune case attaquée
met-landing = Le roi arrive sur une case sûre
met-no-attack = Le roi et la tour arrivent sans attaquer
broken-right = Ce roque est interdit pour le reste de la partie, même si les pièces reviennent
broken-leap = Le saut est perdu pour le reste de la partie
broken-step-one = Le roi n’a pas encore avancé
broken-path = La case { $square } n’est pas vide
broken-check = Échec donné par { $attackers }
broken-crossing = Passe par { $square }, case attaquée par { $attackers }
broken-landing = Arrive en { $square }, case attaquée par { $attackers }
broken-attack = Arrive en attaquant { $enemy }

turn-rook-first = Selon l’usage, amène d’abord une tour à côté du roi.
turn-leap-over = Plus tard, saute par-dessus.
