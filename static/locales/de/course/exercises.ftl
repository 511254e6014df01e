ask-try = { $wing ->
        [none] Versuch, { MOVE($san) } zu spielen, und schau, was passiert.
       *[other] Probier die { NAME($wing, form: "castle") } aus und schau, was passiert.
    }
ask-can = { $wing ->
        [none] Darf { NAME($side) } jetzt { MOVE($san) } spielen?
       *[other] Darf { NAME($side) } jetzt { NAME($wing, form: "adverb") } rochieren?
    }
ask-why = { $wing ->
        [none] { NAME($side) } will { MOVE($san) } spielen. Spricht etwas dagegen?
       *[other] { NAME($side) } will { NAME($wing, form: "adverb") } rochieren. Spricht etwas dagegen?
    }
ask-mark-safe = { $wing ->
        [none] Markiere jedes Feld, das sicher sein muss, damit { NAME($side) } { MOVE($san) } spielen darf.
       *[other] Markiere jedes Feld, das sicher sein muss, damit { NAME($side) } { NAME($wing, form: "adverb") } rochieren darf.
    }
ask-mark-empty = { $wing ->
        [none] Markiere jedes Feld, das frei sein muss, damit { NAME($side) } { MOVE($san) } spielen darf.
       *[other] Markiere jedes Feld, das frei sein muss, damit { NAME($side) } { NAME($wing, form: "adverb") } rochieren darf.
    }
ask-mark-attackers = { $wing ->
        [none] { NAME($side) } will { MOVE($san) } spielen.
       *[other] { NAME($side) } will { NAME($wing, form: "adverb") } rochieren.
    } Markiere die gegnerischen Figuren, die das verhindern. Vielleicht gibt es keine.
ask-mark-blockers = { $wing ->
        [none] { NAME($side) } will { MOVE($san) } spielen.
       *[other] { NAME($side) } will { NAME($wing, form: "adverb") } rochieren.
    } Markiere die Figuren, die im Weg stehen. Vielleicht gibt es keine.
ask-mark-landing = { $wing ->
        [none] { NAME($side) } spielt gleich { MOVE($san) }.
       *[other] { NAME($side) } macht gleich die { NAME($wing, form: "castle") }.
    } Markiere die Felder, auf denen die Figuren landen.

ask-mark-destinations = Markiere jedes Feld, das { NAME($side, form: "whose") } König jetzt mit seinem Sonderzug erreichen kann.
ask-castle = Rochiere mit { NAME($side) } zu einer Seite, auf der es erlaubt ist.
ask-leap = Mach mit { NAME($side) } einen Königssprung.
ask-castle-on-wing = Mach mit { NAME($side) } die { NAME($wing, form: "castle") }.
ask-play = Spiel mit { NAME($side) } den Zug { MOVE($san) }.
ask-mate = Du hast { NAME($side) }. Setz matt.
ask-stop = Finde einen Zug für { NAME($side) }, nach dem { NAME($other) } die { NAME($wing, form: "castle") } nicht sofort machen kann.
ask-open = Finde einen Zug, mit dem { NAME($side) } die { NAME($wing, form: "castle") } vorbereitet.
ask-keep-rights = Finde einen Zug, mit dem { NAME($side) } das Rochaderecht behält.
ask-allowed-move = Mach einen Zug, den der Schiedsrichter erlaubt.
ask-wings = Wie darf { NAME($side) } jetzt rochieren?
ask-right = Sieh dir die Züge an. Hat { NAME($side) } noch das Recht zur { NAME($wing, form: "castle-dat") }?
ask-duty = Was sagt der Schiedsrichter nach den Regeln { $code ->
        [uscf] von
       *[other] der
    } { NAME($code) }?
ask-era = Nach welchen Regeln kommt { NAME($side, form: "whose") } König in einem Zug nach { $square }?
ask-draw = Sieh dir die Züge an. Kann man Remis beanspruchen, weil diese Stellung dreimal auf dem Brett stand?
ask-assumed = Das ist ein Schachproblem, und { NAME($side) } ist am Zug. Dürfen wir annehmen, dass { NAME($castler) } noch { NAME($wing, form: "adverb") } rochieren kann?
under-rules = Hier gelten diese Regeln: { $rules }.
lost-right-earlier = { NAME($side) } hat das Recht zur { NAME($wing, form: "castle-dat") } schon verloren.
lost-leap-earlier = { NAME($side) } hat das Recht zum Königssprung schon verloren.
pawn-has-just-stepped = Ein Bauer ist gerade von { $from } nach { $to } gezogen.

deed-touch = { NAME($side) } berührt { NAME($man, form: "acc") }.
    .next = Dann berührt { NAME($side) } { NAME($man, form: "acc") }.
deed-touch-both = { NAME($side) } berührt gleichzeitig { NAME($men, form: "acc") }.
    .next = Dann berührt { NAME($side) } gleichzeitig { NAME($men, form: "acc") }.
deed-place = { NAME($side) } zieht { NAME($man, form: "acc-from") } nach { $square } und lässt los.
    .next = Dann zieht { NAME($side) } { NAME($man, form: "acc-from") } nach { $square } und lässt los.
deed-adjust = { NAME($side) } sagt „J’adoube“ und rückt { NAME($man, form: "acc") } zurecht.
    .next = Dann sagt { NAME($side) } „J’adoube“ und rückt { NAME($man, form: "acc") } zurecht.
deed-two-hands = { NAME($side) } nimmt den König in die eine Hand und den Turm in die andere.
    .next = Dann nimmt { NAME($side) } den König in die eine Hand und den Turm in die andere.
deed-clock = { NAME($side) } drückt die Uhr.
    .next = Dann drückt { NAME($side) } die Uhr.

option-yes = Ja
option-no = Nein
option-queenside-only = Nur lang
option-kingside-only = Nur kurz
option-both-sides = Kurz und lang
option-neither-side = Gar nicht
option-must-castle = Du musst rochieren
option-must-move-king = Du musst den König ziehen
option-must-move-rook = Du musst den Turm ziehen
option-any-move = Spiel irgendeinen erlaubten Zug
option-no-right = Der König oder der Turm hat schon gezogen
option-blocked = Eine Figur steht im Weg
option-in-check = Der König steht im Schach
option-through-check = Der König müsste über ein angegriffenes Feld
option-into-check = Der König würde im Schach landen
option-rook-attacked = Der Turm ist angegriffen
option-rook-path-attacked = Der Turm müsste über ein angegriffenes Feld
option-earlier-check = Der König stand früher im Schach
option-attacks = Der Zug würde eine gegnerische Figur angreifen
option-nothing = Nichts: Es ist erlaubt
option-is-right = (richtig)
option-is-wrong = (deine Antwort, falsch)
no-square = kein Feld

right = Richtig!
wrong = Nicht ganz.
try-again = Versuch es noch einmal.
keep-going = Gut. Mach weiter!
done-as-asked = Erledigt. Der Schiedsrichter sagt:
follow-arrow = Folge dem Pfeil.
follow-hand = Schau auf die Hand und mach es nach.
stray-touch = Du hast { NAME($man, form: "acc") } berührt.
stray-place = Du hast { NAME($man, form: "acc-from") } nach { $square } gezogen.
due-touch = Als Nächstes solltest du { NAME($man, form: "acc") } berühren.
due-place = Als Nächstes solltest du { NAME($man, form: "acc-from") } nach { $square } ziehen.
due-button = Als Nächstes solltest du auf „{ $button }“ drücken.
not-that-act = Das war nicht die Aufgabe. Wir fangen noch einmal an.
other-wing = Das ist die { NAME($tried, form: "castle") }, gesucht ist aber die { NAME($asked, form: "castle") }.
written-as = Das ist die { NAME($wing, form: "castle") }. Man schreibt sie { $san }.
costs-a-right = Mit { MOVE($played) } zieht { NAME($role, form: "nom") }. Mit dieser Figur kannst du dann nie mehr rochieren.
is-no-mate = { MOVE($played) } ist erlaubt, aber kein Matt.
would-do = Mit { MOVE($san) } würde es klappen.
right-is-there = Das Rochaderecht ist nicht verloren.
not-three-times = Diese Stellung gab es noch nicht dreimal.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = Das ist eine Rekonstruktion.

mistake-rook-alone = Nur dein Turm hat gezogen.
mistake-king-step = Dein König hat nur einen Schritt gemacht.
mistake-king-cannot-land = Dort kann dein König nicht landen.
mistake-other-man = Du hast { NAME($role, form: "your") } gezogen.
mistake-other-side = Das ist erlaubt, aber gesucht ist die andere Seite.
mistake-other-squares = Das ist erlaubt, aber die Figuren sollen auf andere Felder.
mistake-not-ordinary = Das ist der Sonderzug deines Königs, aber hier brauchen wir einen gewöhnlichen Zug.
mistake-other-square = { CAPITAL(NAME($role, form: "nom")) } ist die richtige Figur, muss aber auf ein anderes Feld.
mistake-wrong-twin = Lass { NAME($role, form: "acc") } dort stehen. Eine andere Figur muss ziehen.
mistake-wrong-man = Lass { NAME($role, form: "your") } erst einmal stehen. Eine andere Figur muss ziehen.
mistake-other-promotion = Das Feld stimmt, aber der Bauer soll sich in eine andere Figur verwandeln.
mistake-pawn-alone = Nur dein Bauer hat gezogen. Spring zuerst mit dem König und wähle dann den Bauernschritt.
hint-mate = Such jetzt das Matt.
hint-role = Zieh jetzt { NAME($role, form: "your") }.
how-to-castle = Zum Rochieren ziehst du den König { $count ->
        [1] ein Feld
        [2] zwei Felder
        [3] drei Felder
       *[other] { $count } Felder
    } auf den Turm zu.
how-onto-rook = Hier rochierst du, indem du den König auf seinen Turm setzt.
how-choose-squares = Hier ziehst du erst den König auf sein Feld und wählst dann das Feld für den Turm.
how-to-leap = Hier springt der König: Setz ihn direkt auf sein neues Feld.

plainly-king-moved = Dein König hat schon gezogen. Er darf nicht mehr rochieren.
plainly-rook-moved = Dieser Turm hat schon gezogen. Er darf nicht rochieren.
plainly-no-rook = Auf dieser Seite steht kein Turm.
plainly-not-allowed = Auf dieser Seite darfst du nicht rochieren.
plainly-blocked = { CAPITAL(NAME($role, form: "nom")) } steht im Weg.
plainly-in-check = { CAPITAL(NAME($role, form: "nom")) } gibt Schach. Wehr zuerst das Schach ab.
plainly-through-check = { CAPITAL(NAME($role, form: "nom")) } greift ein Feld auf dem Weg deines Königs an.
plainly-into-check = { CAPITAL(NAME($role, form: "nom")) } greift das Feld an, auf dem dein König landet.
plainly-unsafe = Dann steht dein König im Schach.
plainly-cannot-go = Dorthin kann { NAME($role, form: "nom") } nicht ziehen.

shown-move = Das Brett zeigt, wie { NAME($man, form: "nom-from") } nach { $square } und wieder zurück zieht.

how-to-mark = Wähle ein Feld, um es zu markieren. Wählst du es noch einmal, verschwindet die Markierung.
marked-so-far = Markiert: { NAME($squares, list: "commas") }.
some-missing = Es fehlen noch Felder.
some-wrong = Mindestens ein markiertes Feld gehört nicht dazu.
squares-safe = Nur die Felder des Königs müssen sicher sein: { $squares }.
squares-empty = Jedes Feld, das König oder Turm brauchen, muss frei sein: { $squares }.
squares-landing = Die Figuren landen auf { $squares }.
squares-reached = Der König kann { $squares } erreichen.
squares-none-open = So kann der König kein Feld erreichen.

time-standard = Das ist eine Partie mit normaler Bedenkzeit.
time-rapid = Das ist Schnellschach, und kein Schiedsrichter schaut zu.
time-blitz = Das ist Blitzschach, und kein Schiedsrichter schaut zu.
opponent-replies = { NAME($side) } zieht und ruft erst danach den Schiedsrichter.
ask-stands = Was tut der Schiedsrichter nach den Regeln { $code ->
        [uscf] von
       *[other] der
    } { NAME($code) }?
option-goes-back = Die Rochade wird zurückgenommen
option-stands = Die Rochade gilt

easy-ask-can = Darfst du jetzt rochieren?
easy-ask-castle = Rochiere!
easy-king-came-back = Dein König hat gezogen und ist zurückgekommen.
easy-rook-came-back = Dein Turm hat gezogen und ist zurückgekommen.
easy-other-rook-moved = Ein Turm hat gezogen. Der Turm in der Ecke noch nicht.
easy-earlier-check = Dein König stand vorhin im Schach. Er hat noch nie gezogen.
plainly-allowed = Du darfst rochieren. Nichts spricht dagegen.

can-castle = { $wing ->
        [none] { NAME($side) } darf { MOVE($san) } spielen.
       *[other] { NAME($side) } darf { NAME($wing, form: "adverb") } rochieren.
    }
cannot-castle = { $wing ->
        [none] { NAME($side) } darf { MOVE($san) } nicht spielen, weil { $reason }.
       *[other] { NAME($side) } darf nicht { NAME($wing, form: "adverb") } rochieren, weil { $reason }.
    }
right-because = Richtig: { $sentence }
wrong-because = Nicht ganz: { $sentence }

because-blocked = { $men } im Weg { COUNT($men) ->
        [1] steht
       *[other] stehen
    }
because-in-check = { $attackers } dem König Schach { COUNT($attackers) ->
        [1] gibt
       *[other] geben
    }
because-through-check = der König über { $square } ziehen müsste und dieses Feld { NAME($attackers, form: "von") } angegriffen wird
because-into-check = der König auf { $square } landen würde und dieses Feld { NAME($attackers, form: "von") } angegriffen wird
because-into-uncovered-check = der Zug für { NAME($attackers, form: "acc") } den Weg zum König auf { $square } frei machen würde
because-attacks-enemy = { $own } dann { NAME($enemy, form: "acc") } angreifen { COUNT($own) ->
        [1] würde
       *[other] würden
    } und diese Regeln das verbieten
because-step-one-needed = der König erst ein Feld vorrücken muss
because-king-moved = der König schon gezogen hat ({ MOVE($san) })
because-castled = der König schon rochiert hat ({ MOVE($san) })
because-rook-moved = der Turm auf dieser Seite schon gezogen hat ({ MOVE($san) })
because-rook-captured = der Turm auf dieser Seite geschlagen wurde ({ MOVE($san) })
because-leap-used = der König seinen einzigen Sprung schon gemacht hat ({ MOVE($san) })
because-king-not-home = der König nicht auf seinem Startfeld steht
because-no-rook = auf { $square } kein Turm steht
because-no-right-in-setup = der König oder der Turm auf dieser Seite schon gezogen hat
because-no-leap-in-setup = der König seinen Sprung schon verloren hat
because-rival-castled = der Gegner schon rochiert hat ({ MOVE($san) }) und dieses Problem nur eine der beiden Rochaden erlaubt
