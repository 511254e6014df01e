untitled-set = Le roque
part-of = Activité { $number } sur { $total }
previous-part = Activité précédente
next-part = Activité suivante
nothing-to-play = Cette série est vide.
lms-absent = Aucune plateforme d’apprentissage n’a été trouvée : ton résultat n’arrivera pas tout seul à ton professeur. Tu peux quand même tout faire ici, et rendre le code de résultat.
lms-failing = La plateforme n’enregistre pas ton travail. Continue, et rends le code de résultat par précaution.
lms-review = Tu revois ton travail : rien de ce que tu fais ici ne change ton résultat.
lms-has-it = Ton résultat part vers la plateforme. Si ton professeur ne l’y voit pas, rends-le ci-dessous.
export-needs-script = Castling Lab a besoin de JavaScript.
export-notices = Castling Lab : licence et crédits

to-summary = Mes résultats
against-pass-mark = Cela fait { $percent } %. Le seuil de réussite est de { $pass_mark } %.
parts-to-do = { $count ->
        [one] Il reste { $count } activité à faire.
       *[other] Il reste { $count } activités à faire.
    }
all-done = Tu as tout fait.
all-done-and-passed = Tu as tout fait, et tu as réussi. Bravo !
all-done-below-mark = Tu as tout fait. Recommence pour atteindre le seuil de réussite.
do-the-rest = Faire le reste
part-done = Fait
part-not-done = À faire
hand-it-in = Rendre mon travail
name-first = Écris ton nom, et le texte à rendre apparaîtra ici.
how-to-hand-in = Copie ceci et envoie-le à ton professeur, ou fais-le-lui scanner.
hand-in-qr-code = QR code du rendu
hand-in-too-long = C’est trop long pour être scanné. Copie-le.
short-code = Sur papier, écris ton nom et ce code :
really-start-again = Effacer tes réponses et recommencer ?

for-the-teacher = Pour le professeur
code-holds = Ce code contient les résultats de : { NAME($names, list: "commas") }.
forget-everybody = Effacer les élèves de cet appareil
really-forget-everybody = Effacer les noms et les réponses de tous les élèves, dans toutes les séries ?

not-a-set = Ce n’est pas une série Castling Lab.
set-too-large = La série dépasse la limite de 1 Mo.
set-cut-short = La série est abîmée : elle se termine trop tôt.
set-damaged = La série est abîmée à la ligne { $line }, colonne { $column }.
set-is-newer = La série est en version { $version }, et demande un Castling Lab plus récent.
too-many-items = Une série peut avoir 200 éléments au plus, et celle-ci en a { $count }.
in-item = Élément { $number } :
no-such-lesson = Aucune leçon ne s’appelle « { $topic } ».
bad-quiz-count = Un quiz doit avoir de 1 à 200 questions.
link-damaged = Ce lien a été coupé ou modifié en route. Il faut le redemander, et le copier en entier.
confirm-yes = Oui
