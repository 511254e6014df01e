proof-needs-standard = Beweise zur Rochade gibt es nur für normales Schach, und für diese Stellung gilt { $rules }.

castle-of = die { NAME($wing, form: "castle") } von { NAME($side) }
any-man-on = eine Figur auf { NAME($squares, list: "or") }
    .dat = einer Figur auf { NAME($squares, list: "or") }

assumed = Wir nehmen an, dass die Rochade erlaubt ist: Wir haben keinen Beweis gefunden, dass dieser König oder Turm schon gezogen hat.
assumed-without-king = Wir nehmen an, dass die Rochade erlaubt ist. Ein König fehlt, also können wir die früheren Züge nicht herausfinden.
assumed-without-game = Wir nehmen an, dass die Rochade erlaubt ist: Wir haben keinen Beweis dagegen gefunden. Keine Partie kann zu dieser Stellung führen, ob mit oder ohne Rochade.
assumed-but-excludes = Wir nehmen an, dass die Rochade erlaubt ist: Wir haben keinen Beweis dagegen gefunden. Das schließt aber { $others } aus.
obstacle-rival-castled = Die andere Seite hat rochiert ({ MOVE($san) }), und in diesem Problem schließt das diese Rochade aus.
    .headline = Nie mehr: Die andere Seite hat rochiert ({ MOVE($san) }), und in diesem Problem schließt das diese Rochade aus.
assumed-with-en-passant = Diese Rochade ist nur möglich, wenn der letzte Zug der Doppelschritt des Bauern von { $from } nach { $to } war. Dann darf dieser Bauer en passant geschlagen werden. Nach der Konvention ist dieses Schlagen nur erlaubt, wenn sich der Doppelschritt beweisen lässt.

proof-suppose = Wenn { NAME($side) } { NAME($wing, form: "adverb") } rochieren darf, haben { $men } nie gezogen. { NAME($last) } hat zuletzt gezogen. Versuch also, diesen Zug zurückzunehmen.
proof-nothing-else-moves = { NAME($side) } hat keine andere Figur, die gezogen haben könnte.
proof-nothing-captured = { NAME($enemy) } hat noch alle 16 Figuren, also wurde im letzten Zug nichts geschlagen.
proof-pawns-took-all = { NAME($enemy) } hat { $count } von 16 Figuren verloren. Die Bauern von { NAME($side) } brauchten jeden dieser Schlagzüge, um auf ihre Felder zu kommen.
proof-no-square = Der letzte Zug wurde nicht mit { NAME($men, form: "dat", list: "or") } gemacht: Es gibt kein Feld, von dem die Figur gekommen sein kann.
proof-back-into-check = Nimmst du einen Zug mit { NAME($men, form: "dat", list: "or") } zurück, steht { NAME($enemy) } im Schach, während { NAME($side) } am Zug ist. Das kann nie vorkommen.
proof-too-few-missing = Ein letzter Zug mit { NAME($men, form: "dat", list: "or") } braucht mehr Schlagzüge oder Umwandlungen, als die fehlenden Figuren zulassen.
proof-too-few-missing-or-check = Ein letzter Zug mit { NAME($men, form: "dat", list: "or") } braucht mehr Schlagzüge oder Umwandlungen, als die fehlenden Figuren zulassen. Oder { NAME($enemy) } steht davor im Schach, während { NAME($side) } am Zug ist, und das kann nie vorkommen.
proof-check-from-nowhere = Du kannst einen Zug mit { NAME($men, form: "dat", list: "or") } zurücknehmen. Aber dann steht { NAME($side) } in einem Schach, das { NAME($enemy) } nicht gegeben haben kann.
proof-no-move-before = Du kannst einen Zug mit { NAME($men, form: "dat", list: "or") } zurücknehmen. Aber dann gibt es keinen Zug, den { NAME($enemy) } davor gemacht haben könnte.
proof-soon-stuck = Du kannst einen Zug mit { NAME($men, form: "dat", list: "or") } zurücknehmen. Aber was du auch versuchst: Nach höchstens { $count ->
        [one] einer Rücknahme
       *[other] { $count } Rücknahmen
    } kommst du nicht weiter.
proof-no-history = Nimmst du einen Zug mit { NAME($men, form: "dat", list: "or") } zurück, entsteht eine Stellung, die keine Partie mit diesem Recht erreicht haben kann.
proof-soon-no-history = Du kannst einen Zug mit { NAME($men, form: "dat", list: "or") } zurücknehmen. Aber nach höchstens { $count ->
        [one] einer Rücknahme
       *[other] { $count } Rücknahmen
    } entsteht eine Stellung, die keine Partie mit diesem Recht erreicht haben kann.
proof-conclusion = Also muss der König oder der Turm gezogen haben. { NAME($side) } darf nicht { NAME($wing, form: "adverb") } rochieren.

proof-suppose-both = Nehmen wir an, { $rights } sind beide erlaubt. Dann haben die markierten Figuren nie gezogen.
proof-take-back = { NAME($last) } hat zuletzt gezogen. Versuch also, diesen Zug zurückzunehmen.
proof-not-both = Also können { $rights } nicht beide erlaubt sein.

proof-suppose-unmoved = Wenn { NAME($side) } { NAME($wing, form: "adverb") } rochieren darf, haben { $men } nie gezogen.
proof-still = Auch die Figuren mit Kreuz haben nie gezogen: Bauern auf ihren Startfeldern und alle eingesperrten Figuren.
proof-walls = { COUNT($squares) ->
        [1] Der Bauer auf { $squares } hat seine Linie nie verlassen, also ist dort nichts an ihm vorbeigekommen.
       *[other] Die Bauern auf { $squares } haben ihre Linien nie verlassen, also ist dort nichts an ihnen vorbeigekommen.
    }
proof-penned = { CAPITAL($men) } { COUNT($men) ->
        [1] kann
       *[other] können
    } nicht auf { NAME($starts, list: "or") } gestartet sein: Kein Weg führt in den markierten Bereich hinein oder aus ihm heraus.
proof-way-is-closed = Der eingezeichnete Weg führt über { $square }, und die Figur dort hat nie gezogen.
proof-way-gives-check = Auf dem eingezeichneten Weg gibt die Figur von { $square } aus Schach, und der König hätte ausweichen müssen.
proof-promoted = Für { NAME($men, form: "acc") } ist kein passendes Startfeld übrig. Also { COUNT($men) ->
        [1] ist diese Figur ein umgewandelter Bauer.
       *[other] sind diese Figuren umgewandelte Bauern.
    }
proof-some-promoted = Für { NAME($men, form: "acc") } sind zu wenige passende Startfelder übrig. Also { $count ->
        [1] ist eine dieser Figuren ein umgewandelter Bauer.
       *[other] sind { $count } dieser Figuren umgewandelte Bauern.
    }
proof-no-pawn-to-spare = { $count ->
        [8] Aber { NAME($side) } hat noch alle 8 Bauern, es hat sich also keiner umgewandelt.
       *[other] Aber { NAME($side) } hat noch { $count } von 8 Bauern, es fehlen also zu wenige.
    }
proof-no-way-to-promote = Aber keiner der fehlenden Bauern von { NAME($side) } kann sich umgewandelt haben und danach bis { NAME($squares, list: "or") } gekommen sein.
proof-no-start = { CAPITAL($men) } { COUNT($men) ->
        [1] kann
       *[other] können
    } von der Grundstellung aus nicht dorthin gekommen sein.
proof-too-few-starts = { CAPITAL($men) } { COUNT($men) ->
        [1] kann
       *[other] können
    } nur auf { NAME($starts, list: "or") } gestartet sein. Das ist ein Feld zu wenig.
proof-captures = Auf ihren Wegen mussten die Bauern von { NAME($side) } mindestens { $count ->
        [1] einmal
       *[other] { $count }-mal
    } schlagen.
proof-victims = { $count ->
        [0] Aber { NAME($side) } hat noch alle 16 Figuren.
       *[other] Aber { NAME($side) } hat nur { $count } von 16 Figuren verloren.
    }
proof-victims-aloof = { NAME($side) } hat { $missing } von 16 Figuren verloren. Aber eine Figur von { NAME($starts, list: "or") } konnte nie dorthin gelangen, wo diese Bauern geschlagen haben. Für die Bauern { $count ->
        [one] bleibt also eine
       *[other] bleiben also { $count }
    } übrig.
odd-number = eine ungerade Anzahl
even-number = eine gerade Anzahl
proof-parity = Keine markierte Figur kann einen Zug vertrödelt haben: Ein Springer wechselt mit jedem Sprung die Feldfarbe, und die anderen hatten keinen Platz. Also hat Weiß { $white } von Zügen gemacht und Schwarz { $black }.
proof-wrong-turn = Dann kann { NAME($side) } nicht am Zug sein.

proofs = Die Rochade in diesem Problem
right-disproved = { CAPITAL($right) }: widerlegt
right-assumed = { CAPITAL($right) }: angenommen
rights-exclude = { CAPITAL($rights) }: nicht beide
right-cannot-be-kept = { CAPITAL($right) }: Die FEN erlaubt sie, aber in keiner Partie kann dieses Recht erhalten geblieben sein
fen-in-doubt = Können diese Rechte in einer echten Partie erhalten geblieben sein?
proof-look-at = { $side ->
        [white] Sieh dir jetzt die weißen Figuren an.
       *[black] Sieh dir jetzt die schwarzen Figuren an.
    }
proof-bishop-colour = Ein Läufer bleibt immer auf Feldern einer Farbe.
proof-what-shuts = Denk daran: Durch eine Figur, die nie gezogen hat, kommt nichts hindurch. Und wer dem unbewegten König aus der Nähe Schach gibt, muss sofort geschlagen werden.
proof-routes = Die Wege mit den wenigsten Schlägen: { $routes }.
proof-no-capture-left = Also kann keine andere Figur etwas geschlagen haben.
