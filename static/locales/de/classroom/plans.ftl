ready-plans = Fertige Stundenentwürfe
print-plan = Entwurf drucken
plan-opened = Der Entwurf besteht aus drei Paketen: Folien, Arbeitsblatt und Hausaufgabe. Sie finden sie unter „Ihre Pakete“.
slides-of = { $plan }: Folien
worksheet-of = { $plan }: Arbeitsblatt
homework-of = { $plan }: Hausaufgabe

plan-first-lesson = Eine erste Stunde
    .about = Wie man rochiert, und die fünf Dinge, die es verhindern.
    .ages = 7 bis 10 Jahre, 40 Minuten.
    .timetable =
        5 Minuten, die ersten drei Folien. Sagen Sie: „Der König geht zwei Felder, und der Turm hüpft über ihn.“ Lassen Sie zwei Kinder das vorspielen.
        10 Minuten, die übrigen Folien. Fragen Sie: „Darf Weiß rochieren? Wer ist für A, wer für B? Meldet euch.“ Tippen Sie die Antworten ein und decken Sie dann auf.
        12 Minuten an echten Brettern, zu zweit, nur mit Königen und Türmen. Die Kinder rochieren auf jeder Seite. Dann stellt ein Kind einen Läufer so auf, dass er die Rochade verhindert, und das andere sagt, warum sie nicht erlaubt ist.
        10 Minuten für das Arbeitsblatt oder für das Hausaufgabenpaket an den Tablets.
        3 Minuten: Sprechen Sie gemeinsam die drei Zeilen unten.
    .opening =
        Die Rochade ist der einzige Zug, bei dem zwei deiner Figuren auf einmal ziehen.
        Heute: wie sie geht und wann sie nicht erlaubt ist.
    .closing =
        Der König zieht zwei Felder, und der Turm hüpft über ihn.
        König und Turm dürfen noch nicht gezogen haben, und der Weg muss frei sein.
        Nie aus dem Schach, durchs Schach oder ins Schach.

plan-tournament-rules = Turnierregeln
    .about = Berührt – geführt, Schiedsrichter, Partieformular und Stellungswiederholung.
    .ages = Ab 10 Jahren, 45 Minuten.
    .timetable =
        15 Minuten, die Folien. Fragen Sie bei jeder: „Du bist Schiedsrichter. Was muss dieser Spieler tun?“
        15 Minuten an echten Brettern, zu dritt. Ein Kind rochiert absichtlich falsch, eines reklamiert, und das dritte entscheidet. Dann werden die Rollen getauscht.
        12 Minuten für das Arbeitsblatt.
        3 Minuten: Sprechen Sie gemeinsam die drei Zeilen unten.
    .opening =
        Am echten Brett ist deine Hand so wichtig wie dein Zug.
        Heute: so rochieren, dass kein Schiedsrichter etwas einwenden kann.
    .closing =
        Erst der König, dann der Turm, mit einer Hand.
        Willst du eine Figur zurechtrücken, sag vorher „J’adoube“.
        Bist du unsicher, halte die Uhr an und ruf den Schiedsrichter.

plan-history = Die Geschichte der Rochade
    .about = Vom Königssprung zur heutigen Regel.
    .ages = Ab 11 Jahren, 45 Minuten.
    .timetable =
        15 Minuten, die Folien. Fragen Sie bei jeder: „Wohin darf der König, und was ist heute anders?“
        15 Minuten an echten Brettern, zu zweit. Die Kinder spielen zehn Züge nach einer Regel von den Folien, dann zehn nach der heutigen. Mit welcher steht der König sicherer?
        12 Minuten für das Arbeitsblatt.
        3 Minuten: Gehen Sie die Zeilen unten durch.
    .opening =
        Die Rochade ist jünger als das Schachspiel.
        Heute: der Sonderzug des Königs zu anderen Zeiten und an anderen Orten. Einige dieser Regeln sind aus alten Hinweisen rekonstruiert.
    .closing =
        Zuerst sprang der König allein. Dann kam der Turm dazu.
        Die heutige Regel ist etwa vierhundert Jahre alt.

first-lesson-question = Darf Weiß rochieren?
first-lesson_short = Der König und der Turm sind zu Hause.
    .then = Der König geht zwei Felder. Der Turm hüpft über ihn!
first-lesson_long = Jetzt steht der Turm auf der anderen Seite.
    .then = Wieder zwei Felder, und der Turm hüpft über den König.
first-lesson_blocked = Der Springer ist noch zu Hause.
    .then = Der Weg muss frei sein.
first-lesson_king-moved = Der König war weg und ist wieder da.
    .then = Hat der König schon gezogen, darf er nie mehr rochieren.
first-lesson_rook-moved = Der Turm war weg und ist wieder da.
    .then = Hat ein Turm schon gezogen, darfst du mit ihm nicht rochieren.
first-lesson_in-check = Da kommt ein schwarzer Läufer.
    .then = Rochiere nie aus dem Schach.
first-lesson_through = Wohin schaut der Läufer jetzt?
    .then = Der König darf nicht durch die Gefahr laufen.
first-lesson_into = Und wohin schaut er jetzt?
    .then = Der König darf nicht in der Gefahr landen.
first-lesson_rook-attacked = Der Läufer greift den Turm an.
    .then = Nur der König muss sicher sein.
