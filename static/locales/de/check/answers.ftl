which-colour = Welche Farbe hattest du?
colour-choice = { CAPITAL(NAME($side)) }
i-was = Ich hatte { NAME($side) }
reply-yes = Ja
reply-no = Nein
how-in-an-app = In einer App rochierst du mit dem König, nicht mit dem Turm: Zieh ihn zwei Felder zum Turm hin oder auf den Turm.

when-at = im { $number }. Zug
when-from = ab dem { $number }. Zug
when-between = vom { $first }. bis zum { $last }. Zug
story-crossing = { CAPITAL($when) } wurde { $square } { NAME($attackers, form: "von") } angegriffen, und über dieses Feld hätte dein König ziehen müssen.
story-landing = { CAPITAL($when) } wurde { $square } { NAME($attackers, form: "von") } angegriffen, und auf diesem Feld wäre dein König gelandet.
story-in-check = { CAPITAL($when) } stand dein König im Schach, angegriffen { NAME($attackers, form: "von") }. Aus dem Schach darfst du nicht rochieren.
story-blocked = { CAPITAL($when) } { COUNT($men) ->
        [1] stand
       *[other] standen
    } { $men } im Weg. Deshalb konntest du nicht { NAME($wing, form: "adverb") } rochieren.
story-open = { CAPITAL($when) } konntest du { NAME($wing, form: "adverb") } rochieren.
story-too-late = Im { $number }. Zug war es zu spät für die { NAME($wing, form: "castle") }.
story-king-moved = Im { $number }. Zug hat dein König gezogen. Danach durftest du nicht mehr rochieren.
story-rook-moved = Im { $number }. Zug hat dieser Turm gezogen. Danach durftest du mit ihm nicht mehr rochieren.
story-rook-captured = Im { $number }. Zug wurde dieser Turm geschlagen. Danach konntest du auf dieser Seite nicht mehr rochieren.
story-castled = Im { $number }. Zug hast du { NAME($wing, form: "adverb") } rochiert.
strip = Deine Rochade, Zug für Zug
strip-stretch = { $wing }, { $when }: { $outlook }

wing-title = { $title }
lone-must-have-moved = Auf dem Brett spricht nichts dagegen. Wenn du am Zug warst und es trotzdem nicht ging, muss dein König oder dieser Turm schon gezogen haben. Zurückziehen hilft nicht.
lone-king-moved = Nie mehr: Dein König hat schon gezogen.
lone-rook-moved = Nie mehr: Dieser Turm hat schon gezogen.
lone-not-your-turn = Jetzt nicht: Der andere König steht im Schach, also bist du nicht am Zug.
lone-ask-king = Hat dein König schon einmal gezogen?
lone-ask-rook = Hat dein Turm am { NAME($wing) } schon einmal gezogen?
lone-mend = Wenn eine Figur nicht stimmt, tippe auf ihr Feld.
lone-what-on = Was steht auf { $square }?
lone-other-colour = Farbe wechseln
lone-set-up = Ändern und spielen

picture-yours = Das Brett in deinem Bild
picture-doubts = { $count ->
        [one] Beim eingekreisten Feld sind wir nicht sicher. Tippe an, was dort steht.
       *[other] Bei den { $count } eingekreisten Feldern sind wir nicht sicher. Tippe für jedes an, was dort steht.
    }
picture-turn = Das Brett steht andersherum
picture-no-board = In diesem Bild haben wir kein Schachbrett gefunden. Wir können einen Screenshot lesen, der das ganze Brett zeigt, aber kein Foto. Wähle für ein echtes Brett „Holzbrett“.
picture-too-large = Dieses Bild ist größer als die erlaubten { $megabytes } MB oder { $megapixels } Megapixel. Ein Screenshot ist kleiner.
picture-not-opened = Dein Browser kann dieses Bild nicht öffnen. Versuch es mit einem Screenshot als PNG oder JPEG.
picture-reader-missing = Unsere Bilderkennung wurde nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.

interview-lead = Schau auf dein Brett. Wir stellen höchstens { $total } Fragen, und jedes Bild ist nur ein Beispiel.
interview-wing = Mit welchem Turm willst du rochieren?
interview-step = Frage { $number } von { $total }
interview-example = Ein Beispiel
interview-back = Zurück
interview-other-rook = Anderen Turm prüfen
interview-moved = Hat dein König oder dieser Turm in dieser Partie schon einmal gezogen, auch wenn er wieder zurückgekehrt ist?
interview-has-moved = Mit diesem Turm nie mehr. Wenn nur der Turm gezogen hat, kannst du vielleicht noch mit dem anderen rochieren.
interview-between = Steht eine Figur zwischen deinem König und diesem Turm?
interview-is-between = Jetzt nicht: Alle Felder zwischen den beiden müssen frei sein. Vielleicht kannst du später rochieren.
interview-check = Steht dein König gerade im Schach?
interview-is-check = Jetzt nicht: Aus dem Schach darfst du nicht rochieren. Wenn du eine Figur dazwischenziehst oder den Angreifer schlägst und dein König dabei stehen bleibt, kannst du vielleicht später rochieren.
interview-attacked = Greift eine gegnerische Figur { NAME($squares, list: "or") } an? Das sind die beiden Felder neben deinem König, in Richtung Turm.
interview-is-attacked = Jetzt nicht: Dein König darf nicht über ein angegriffenes Feld ziehen und auch nicht auf einem landen. Vielleicht kannst du später rochieren.
interview-allowed = Du darfst rochieren! Zieh zuerst den König zwei Felder und dann den Turm über ihn hinweg. Es macht nichts, wenn der Turm angegriffen ist oder dein König früher im Schach stand.
