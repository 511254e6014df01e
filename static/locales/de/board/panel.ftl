in-check = { NAME($side) } steht im Schach.
fivefold = Dieselbe Stellung stand fünfmal auf dem Brett. Die Partie endet remis.
loses-wing = Mit diesem Zug verliert { NAME($side) } für den Rest der Partie das Recht zur { NAME($wing, form: "castle-dat") }.
loses-both-wings = Mit diesem Zug verliert { NAME($side) } für den Rest der Partie beide Rochaderechte.
loses-leap = Mit diesem Zug verliert { NAME($side) } für den Rest der Partie das Recht zum Königssprung.

summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = Ja:
check-broken = Nein:
check-aside = Hinweis:
turn-done = Erledigt:
turn-next = Als Nächstes:

undo = Zurück
flip = Drehen
cancel = Abbrechen
previous-move = Voriger Zug
next-move = Nächster Zug
moves = Züge
start = Start
notes = So wurde der Text gelesen
castling-of = Rochade von { NAME($side) }
leap-of = Sprung von { NAME($side) }
both-wings = Beide Flügel
see-move = { MOVE($san) } ansehen
look-at = { NAME($side) } ansehen
start-number = Chess960-Start
shuffle = Mischen
two-turns = Die beiden Züge

reconstructed-rules = { $rules } (Rekonstruktion)
card-place = Wo
card-date = Wann
card-reading = Unsere Annahmen
card-sources = Quellen
comparison = Diese Stellung nach anderen Regeln
compare-open = Hier erlaubt: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Hier ist weder Rochade noch Sprung erlaubt.
compare-does-not-fit = Diese Stellung kann nach diesen Regeln nicht entstehen.

repeated = Dieselbe Stellung stand dreimal auf dem Brett ({ $moments }). Deshalb kann man Remis beanspruchen.
repeated-but-for-castling = Das Brett sah dreimal so aus ({ $moments }), aber du kannst kein Remis beanspruchen. Die Stellung änderte sich, als { NAME($side) } mit { MOVE($san) } das Recht zur { NAME($wing, form: "castle-dat") } verlor.
repeated-but-for-leap = Das Brett sah dreimal so aus ({ $moments }), aber du kannst kein Remis beanspruchen. Die Stellung änderte sich, als { NAME($side) } mit { MOVE($san) } den Königssprung aufgab.
repeated-but-for-en-passant = Das Brett sah dreimal so aus ({ $moments }), aber du kannst kein Remis beanspruchen. Beim ersten Mal konnte ein Bauer en passant geschlagen werden.
claim-with = { NAME($side) } kann den Zug { MOVE($san) } ankündigen und so Remis beanspruchen.

outlook-allowed = Erlaubt
outlook-not-now = Jetzt nicht
outlook-never = Nie mehr

met-right = König und Turm haben noch nicht gezogen
met-leap = Der König darf noch springen
met-step-one = Der König ist vorgerückt, und der Turm hat noch nicht gezogen
met-path-clear = Nichts steht im Weg
met-no-check = Der König steht nicht im Schach
met-crossing = Der König zieht über kein angegriffenes Feld
met-landing = Der König landet auf einem sicheren Feld
met-no-attack = König und Turm landen, ohne anzugreifen
broken-right = Diese Rochade geht in dieser Partie nie mehr, auch wenn die Figuren zurückkehren
broken-leap = Der Sprung ist für den Rest der Partie weg
broken-step-one = Der König ist noch nicht vorgerückt
broken-path = Das Feld { $square } ist nicht frei
broken-check = Schach { NAME($attackers, form: "von") }
broken-crossing = Zieht über { $square }, angegriffen { NAME($attackers, form: "von") }
broken-landing = Landet auf { $square }, angegriffen { NAME($attackers, form: "von") }
broken-attack = Landet mit Angriff auf { NAME($enemy, form: "acc") }

turn-rook-first = Üblich ist es, zuerst einen Turm neben den König zu ziehen.
turn-leap-over = Spring in einem späteren Zug über ihn.
