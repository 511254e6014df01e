lesson-rights = Das Rochaderecht

lesson-rights_king-walk = Am Anfang jeder Partie hast du das Recht zu rochieren. Schauen wir, wie leicht man es verliert.
    .ask = Zieh deinen König nach e2 und dann zurück nach e1.
    .then = Alles sieht aus wie vorher. Aber ist es das auch?

lesson-rights_king-back = Dein König ist wieder zu Hause, und der Weg ist frei.
    .then = Das Brett zeigt nicht alles. Auch was vorher passiert ist, zählt.

lesson-rights_king-away = Dieser König ist nach d1 gegangen. Keiner der Türme hat gezogen.
    .hint = Welche Figur brauchst du für beide Rochaden?
    .then = Der König rochiert nur von seinem Startfeld aus. Ein Schritt, und er darf nie mehr rochieren.

lesson-rights_rook-back = Jetzt hast du Schwarz. Dein Turm ist von a8 nach b8 und wieder zurück gezogen.
    .then = Auch einem Turm hilft das Zurückgehen nicht.

lesson-rights_other-rook = Gib noch nicht auf. Du hast zwei Türme!
    .hint = Welcher Turm hat noch nie gezogen?
    .then = Ein Turmzug kostet nur die Rochade auf der Seite dieses Turms.

lesson-rights_captured = Du kannst deinem Gegner die Rochade verderben. Schau die lange Diagonale deines Läufers entlang.
    .ask = Schlag einen Turm.
    .hint = Folge von g7 aus den dunklen Feldern.
    .then = Jetzt kann Weiß nie mehr lang rochieren. Der Turm für diese Seite ist weg.

lesson-rights_replaced = Schwarz hat deinen Turm auf h1 geschlagen. Dein anderer Turm kam herüber und schlug den Läufer. Jetzt steht also wieder ein Turm in der Ecke.
    .then = Es zählt nur der Turm, der am Anfang der Partie in dieser Ecke stand.

lesson-rights_promoted = Dein Bauer ist zu einem neuen Turm geworden, und dieser Turm ist nach h8 gezogen. Dein König hat noch nie gezogen.
    .hint = Einer dieser Türme steht schon die ganze Partie in seiner Ecke.
    .then = Der alte Turm auf a8 durfte rochieren. Ein Turm aus einer Umwandlung darf das nie.

lesson-rights_once = Weiß war fleißig, und der König steht auf e1.
    .hint = Sieh dir den vierten Zug von Weiß an.
    .then = Die Rochade ist ein Königszug, deshalb geht sie nur einmal pro Partie.

lesson-rights_keep = Schach! Denk nach, bevor du zum König greifst.
    .hint = Stell etwas zwischen den Läufer und deinen König.
    .then = Du stehst nicht mehr im Schach und kannst später noch rochieren.

lesson-rights_force = Diesen Trick kannst du gegen deinen Gegner einsetzen.
    .ask = Tausch die Damen, sodass der schwarze König ziehen muss.
    .hint = Die d-Linie ist weit offen.
    .then = Der schwarze König hat zurückgeschlagen und kann in dieser Partie nie mehr rochieren.
