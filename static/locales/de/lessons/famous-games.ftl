lesson-famous-games = Berühmte Rochaden

lesson-famous-games_lasker-right = London, 1912. Edward Lasker hat seine Dame geopfert, um den König von George Thomas über das Brett zu jagen.
    .hint = Hat der weiße König oder der Turm auf a1 schon einmal gezogen?
    .then = Merk dir das.

lesson-famous-games_lasker-hunt = Du bist Lasker. Jag den König weiter!
    .ask = Gib Schach mit deinem Läufer auf e2 und dann mit deinem Turm auf h2.
    .then = Der schwarze König ist bis auf deine Grundreihe gewandert.

lesson-famous-games_lasker-mate = Lasker beendete die Partie mit Kd2, schachmatt. Es gab genau einen anderen Weg.
    .ask = Finde das Matt, das Lasker nicht gespielt hat.
    .hint = Zieh König und Turm auf einmal.
    .then = Die Rochade kann Schach geben und sogar mattsetzen.

lesson-famous-games_morphy = New Orleans, 1850. Paul Morphy begann ohne seinen Damenturm, damit sein Gegner eine Chance hatte. Schau, wo der schwarze König jetzt steht!
    .hint = Dein Turm auf h1 könnte auf der Grundreihe angreifen, aber dein König steht ihm im Weg.
    .then = Was für ein Schluss! Die Partie wurde auch mit der Jahreszahl 1858 veröffentlicht.

lesson-famous-games_day-chase = Lugano, 1968. Du bist Lawrence Day, und der König von Lodewijk Prins ist auf der Flucht.
    .ask = Gib Schach mit deiner Dame auf e4.
    .then = Day schrieb, dass Prins hier aufgab. Aber Partiesammlungen zeigen, wie es hätte weitergehen können.

lesson-famous-games_day-mate = In diesen zusätzlichen Zügen wird der weiße König in deine Ecke gejagt. Ke7 wäre matt, aber es geht noch schöner.
    .ask = Setz mit der Rochade matt.
    .hint = Einen Turm hast du noch.
    .then = Ein toller Schluss, auch wenn er wohl nie am Brett gespielt wurde.

lesson-famous-games_first-castle = Dublin, 1973. Du bist Wolfgang Heidenfeld und spielst gegen Nick Kerins. Merk dir diesen Zug!

lesson-famous-games_second-castle = Viel später in derselben Partie ist dein König nach e1 zurückgewandert. Der Turm auf a1 scheint bereit.
    .then = Heidenfeld rochierte wirklich ein zweites Mal, und die Partie ging weiter! Das war regelwidrig, und er verlor trotzdem.

lesson-famous-games_late = Hier spielt Bobotsov gegen Ivkov, 1966. Es ist schon der 46. Zug!
    .hint = Gibt es eine Regel dafür, wie spät man rochieren darf?
    .then = Bobotsov hat hier rochiert. Ein Rochaderecht verfällt nicht mit der Zeit.
