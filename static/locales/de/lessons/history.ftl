lesson-history = Wie die Rochade entstand

lesson-history_knight-leap = Im Sanskrit-Schach und auf der Malaiischen Halbinsel durfte der König einmal pro Partie wie ein Springer ziehen. Unsere Sprungregeln sind Rekonstruktionen: Wir haben sie so gut wie möglich nach alten Hinweisen nachgebaut.
    .ask = Heute ist das matt. Spring heraus!
    .hint = Zieh deinen König, als wäre er ein Springer.

lesson-history_north-african = In Nordafrika dauerte es zwei Züge, den König zu verstecken. Auch das ist eine Rekonstruktion.
    .ask = Zieh deinen König nach e7. Setz ihn dann auf den Turm auf h8.
    .then = Der König bekommt die Ecke und der Turm das alte Feld des Königs.

lesson-history_two-square = Spätestens im 13. Jahrhundert durfte der König in Europa bei seinem ersten Zug zwei Felder weit springen. In unserer Rekonstruktion darf er eigene Figuren überspringen.
    .ask = Spring von e8 nach g6.
    .then = Ein Turm war nicht nötig. Der König sprang allein.

lesson-history_medieval = Für England, Spanien und Frankreich hat unsere Rekonstruktion sechs Sprünge: c1, c2, d3, e3, f3 und g1. Der König darf dabei nicht schlagen und weder aus dem Schach noch durchs Schach springen.
    .ask = Spring auf das Feld, auf dem der König heute bei der kurzen Rochade landet.
    .hint = Zwei Felder in Richtung h1.
    .then = Hoppla! Der Turm ist stehen geblieben und in seiner Ecke eingesperrt.

lesson-history_lombardy = In der Lombardei, in Italien, durfte der König noch weiter springen. Die alten Hinweise widersprechen sich, deshalb ist auch das eine Rekonstruktion.
    .ask = Spring drei Felder weit, von e8 nach b8.
    .then = Wir erlauben auch h8 und a7, obwohl a7 zweifelhaft ist.

lesson-history_which = An verschiedenen Orten galten verschiedene Regeln. Wer reiste, musste also nachfragen.
    .hint = Gehört g3 zu den sechs mittelalterlichen Sprüngen?

lesson-history_king-and-pawn = In Deutschland und Italien zogen manche Spieler beim Sprung auch einen Bauern. Hier ist unsere Rekonstruktion.
    .ask = Spring nach g1 und zieh dann den Bauern nach h3.
    .then = Dein König hat ein neues Zuhause, sogar mit Fenster.

lesson-history_why = Die alte Dame zog nur ein Feld schräg, und der alte Läufer sprang zwei. Gegen Ende des 15. Jahrhunderts waren sie so stark wie heute. Schau, was das bewirkte!
    .hint = Deine Dame und dein Läufer zielen beide auf f7.
    .then = Die Mitte war gefährlich geworden, und die Rochade entstand als Ausweg. Die asiatischen Schacharten haben keine Rochade.

lesson-history_lucena = Lucenas Buch von 1497 und die Göttinger Handschrift zeigen einen schlauen Plan, der zwei Züge braucht. Unsere Regeln dafür sind eine Rekonstruktion.
    .ask = Zieh deinen Turm nach f1. Spring dann über ihn nach g1.
    .then = Kommt dir das bekannt vor? Verbinde die beiden Züge, und du hast die Rochade.

lesson-history_free = In Italien gab es bis ins späte 19. Jahrhundert die freie Rochade. König und Turm zogen aneinander vorbei und wählten ihre Felder. Du bist Dubois, 1844 in Rom.
    .ask = Rochiere mit dem König nach b1 und dem Turm nach e1.
    .then = Es gab 16 Arten zu rochieren. Das wissen wir direkt aus den aufgeschriebenen Regeln.

lesson-history_free-attack = Die freie Rochade hatte einen Haken.
    .ask = Versuch, mit dem König nach g8 und dem Turm nach e8 zu rochieren.
    .then = In Italien konnte die Rochade also nie Schach geben.

lesson-history_dates = Am Ende setzte sich eine Rochade durch: die, die du kennst.
    .ask = Frankreich legte sich 1620 darauf fest. Was meinst du, wann England folgte?
    .option-1 = 1640
    .option-2 = 1240
    .option-3 = 1940
    .hint = England war etwas später dran.
    .then = Die heutige Regel ist also etwa vierhundert Jahre alt.
