exam-about = Du bist der Schiedsrichter. Sieh dir jeden Vorfall an und entscheide. Mit { $pass_mark } % richtigen Antworten hast du bestanden. Gefragt wird nur nach Fällen, die eindeutig geregelt sind.
exam-choose = Welche Regeln?
exam-under = Schiedsrichterprüfung: { NAME($code) }
exam-replay = Noch einmal ansehen
exam-clock-alone = { NAME($side) } drückt die Uhr, ohne zu ziehen.
exam-no-clock-yet = Die Uhr wurde nicht gedrückt. Also ist der Zug nicht abgeschlossen, und es gibt keine Strafe.
exam-claims-at-once = { NAME($side) } ruft dich, ohne vorher zu ziehen.
exam-goes-on = { NAME($side) } antwortet, und beide Seiten machen noch je { $count ->
        [1] einen Zug
       *[other] { $count } Züge
    }. Erst dann wirst du gerufen.

exam-ask-duty = Was muss { NAME($side) } jetzt tun?
exam-ask-penalty = Welche Strafe gibt es?
exam-ask-second-penalty = { NAME($side) } wurde in dieser Partie schon für einen regelwidrigen Zug bestraft. Welche Strafe gibt es jetzt?
exam-ask-stands = Was geschieht mit der Rochade?

exam-must-castle = Auf dieser Seite rochieren, nichts anderes
exam-must-move-king = Einen beliebigen Königszug machen
exam-must-move-rook = Diesen Turm ziehen
exam-any-move = Einen beliebigen regelgemäßen Zug machen
exam-move-is-made = Nichts: Der Zug ist ausgeführt
exam-no-penalty = Keine
exam-one-minute = Eine Minute mehr für den Gegner
exam-two-minutes = Zwei Minuten mehr für den Gegner
exam-game-lost = Die Partie ist verloren
exam-tell = Sag zu { NAME($side) }: „{ $ruling }“
exam-second-offence = Das ist dein zweiter regelwidriger Zug, also verlierst du die Partie.

exam-passed = Bestanden
exam-not-passed = Noch nicht bestanden
exam-score = Richtige Entscheidungen: { $correct } von { $total }. Zum Bestehen brauchst du { $needed }.
exam-no-title = Das ist eine Übung. Es gibt dafür keinen Titel und keine Lizenz.

exam-article-4-2-1 = Wer am Zug ist, darf Figuren zurechtrücken, wenn er es vorher ankündigt.
exam-article-4-3-1 = Wer eigene Figuren berührt, muss die erste davon ziehen, die ziehen kann.
exam-article-4-4-1 = Wer den König und dann einen Turm berührt, muss auf dieser Seite rochieren, wenn das regelgemäß ist.
exam-article-4-4-2 = Wer einen Turm und dann den König berührt, darf in diesem Zug nicht auf dieser Seite rochieren. Er muss die erste berührte Figur ziehen, die ziehen kann.
exam-article-4-4-3 = Berührt ein Spieler den König und dann den Turm und ist diese Rochade regelwidrig, muss er einen anderen Königszug machen. Gibt es keinen, darf er einen beliebigen regelgemäßen Zug spielen.
exam-article-4-7 = Wird eine Figur nach einem regelgemäßen Zug losgelassen, bleibt sie auf diesem Feld.
exam-article-4-7-2 = Ist der König auf seinem Rochadefeld losgelassen, muss diese Rochade zu Ende geführt werden. Ist sie regelwidrig, muss der König einen anderen Zug machen, wenn er kann.
exam-article-4-8 = Wer eine Figur berührt, um zu ziehen, kann einen Verstoß des Gegners gegen die Berührt-geführt-Regel nicht mehr reklamieren.
exam-article-5-1-1 = Ein Matt beendet die Partie sofort, wenn der Zug regelgemäß war und die Berührt-geführt-Regel eingehalten wurde. Ob mit einer Hand oder mit beiden gezogen wurde, spielt dafür keine Rolle.
exam-article-7-5-1 = Ein Zug ist abgeschlossen, sobald die Uhr gedrückt ist. War er regelwidrig, wird die Stellung davor wiederhergestellt, und die berührte Figur muss ziehen, wenn sie kann.
exam-article-7-5-2 = Einen Bauern auf der letzten Reihe stehen zu lassen und die Uhr zu drücken, ist ein regelwidriger Zug. Der Bauer wird zur Dame.
exam-article-7-5-3 = Die Uhr zu drücken, ohne zu ziehen, wird wie ein regelwidriger Zug bestraft.
exam-article-7-5-4 = Einen Zug mit beiden Händen auszuführen und die Uhr zu drücken, wird wie ein regelwidriger Zug bestraft.
exam-article-7-5-5 = Beim ersten abgeschlossenen regelwidrigen Zug bekommt der Gegner zwei Minuten dazu, im Schnell- und Blitzschach eine. Beim zweiten ist die Partie verloren, es sei denn, der Gegner kann gar nicht mehr mattsetzen.
exam-article-A-5-2 = Gibt es im Schnell- oder Blitzschach zu wenige Schiedsrichter, um die Partien zu überwachen, kann ein regelwidriger Zug nur berichtigt werden, solange der Gegner nicht gezogen hat.

exam-article-9A = Ein Zug kann nicht mehr geändert werden, sobald die Figur auf einem freien Feld losgelassen ist.
exam-article-9C = Die Rochade kann nicht mehr geändert werden, sobald der König auf seinem Rochadefeld losgelassen ist.
exam-article-10B = Wer eine Figur anfasst, als wolle er sie ziehen, muss sie ziehen, wenn sie ziehen kann.
exam-article-10I1 = Wer zuerst den König oder beide Figuren zugleich berührt, darf rochieren. Ist das regelwidrig, muss der König ziehen. Kann er das nicht, darf ein beliebiger regelgemäßer Zug gespielt werden.
exam-article-10I2 = Wer zuerst den Turm berührt, darf nicht mit ihm rochieren und muss ihn ziehen, wenn er ziehen kann.
exam-article-11A = Ein regelwidriger Zug wird zurückgenommen, wenn er zu den letzten zehn Zügen eines der Spieler gehört. Liegt er weiter zurück, bleibt er gültig.
