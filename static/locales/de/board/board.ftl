to-move = { NAME($side) } ist am Zug.
checkmate = Schachmatt! { NAME($winner) } gewinnt.
stalemate = Patt. Die Partie endet remis.
nothing-to-move = { NAME($side) } kann nicht ziehen. Nimm den Zug zurück und versuch es noch einmal.
played = { NAME($side) } hat { MOVE($san) } gespielt.
castled = { NAME($side) } hat { NAME($wing, form: "adverb") } rochiert: { MOVE($san) }.
picked-up = Du hast { NAME($role, form: "acc") } von { $square } aufgenommen.
goes-back = { CAPITAL(NAME($role, form: "nom")) } kehrt nach { $square } zurück.
not-your-man = Diese Figur gehört { NAME($side) }.

choose-promotion = Wähle, in welche Figur sich der Bauer verwandelt.
choose-king = Wähle das Feld für den König.
choose-rook = Wähle das Feld für den Turm.
choose-rook-or-step = Wähle einen Turm, um zu rochieren, oder den König für einen einfachen Schritt.
choose-pawn = Wähle einen Bauern, der mitzieht, oder den König, damit er allein springt.

chessboard = Schachbrett. Das Fragezeichen erklärt die Tasten.
pieces = Figuren
type-move = Zug eingeben
shown-castle = Das Brett zeigt, wie sich der König von { $from } auf den Weg nach { $to } macht.
square-separator = {", "}
square-empty = leer
square-half-made = Zug nicht beendet
square-choice = hier { NAME($role, form: "acc") } wählen
square-target = möglicher Zug

reset = Von vorn
watch-again = Nochmal

reconstruction = Rekonstruktion

bad-choice = „{ $value }“ ist kein Wert für { $name }. Möglich ist { NAME($allowed, list: "or") }.
bad-castle = „{ $value }“ ist hier keine Rochade. Bitte eine Farbe, einen Flügel oder beides angeben, etwa black kingside.
bad-mark = „{ $value }“ ist keine Markierung auf diesem Brett. Einen Pfeil schreibt man wie Ge1g1, einen Kreis wie Rf7.
bad-ranks = ranks muss zwischen 1 und { $last } liegen, etwa 1-4, nicht „{ $value }“.
own-words = { $text }
pieces-not-loaded = Das Bild „{ $address }“ wurde nicht geladen. Bitte die Adresse in pieces prüfen: Sie muss { "{piece}" } enthalten.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
