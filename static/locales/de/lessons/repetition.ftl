lesson-repetition = Dieselbe Stellung?

lesson-repetition_dance = Kommt dieselbe Stellung dreimal vor, kann ein Spieler Remis beanspruchen, also ein Unentschieden. Wiederholen wir also eine Stellung!
    .ask = Zieh deinen Springer nach f3 und dann zurück nach g1.
    .then = Diese Stellung steht jetzt zum zweiten Mal auf dem Brett.

lesson-repetition_third = Die Springer sind noch einmal hinaus- und zurückgetanzt.
    .hint = Wie oft hast du diese Stellung mit Weiß am Zug gesehen?

lesson-repetition_rook-dance = Du hast Schwarz und könntest jetzt rochieren. Lass stattdessen deinen Turm tanzen.
    .ask = Zieh deinen Turm nach g8 und dann zurück nach h8.
    .then = Jede Figur steht wieder da, wo sie war.

lesson-repetition_different = Das Bild ist dasselbe. Die Stellung auch?
    .then = Ein Rochaderecht ist weg, also ist die Stellung neu.

lesson-repetition_blocked = Hier steht dein Läufer im Weg, du könntest also ohnehin noch nicht rochieren.
    .ask = Zieh deinen Turm nach g1 und dann zurück nach h1.
    .then = Auch das ist eine neue Stellung. Es zählt das Recht, selbst wenn du es noch nicht nutzen kannst.

lesson-repetition_miles = Tilburg, 1986. Du bist Tony Miles und spielst gegen Anatoli Karpow. Dein König und deine Türme haben noch nicht gezogen.
    .ask = Zieh deinen Turm nach a4 und dann zurück nach a8.
    .then = Danach tanzten die beiden denselben Tanz noch einmal.

lesson-repetition_karpov = Karpow sah dieses Bild nach seinem 22., 24. und 26. Zug. Er beanspruchte Remis.
    .hint = Hatte Schwarz alle drei Male dieselben Rechte?
    .then = Karpows Antrag wurde abgelehnt und kostete ihn Minuten auf der Uhr. Die beiden einigten sich trotzdem auf Remis.

lesson-repetition_claim = Miles hätte zu Recht Remis beanspruchen können, wenn er dem Schiedsrichter seinen nächsten Zug angekündigt hätte.
    .ask = Spiel den Zug, der wirklich eine Stellung zum dritten Mal aufs Brett bringt.
    .hint = Was hat Schwarz im 22. und 24. Zug gespielt?
    .then = Jedes Mal, wenn der Turm auf a4 stand, konnte er schon nicht mehr rochieren. Diese drei Stellungen sind also wirklich gleich.
