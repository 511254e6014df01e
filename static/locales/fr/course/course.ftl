part-rule = La règle
part-at-the-board = Devant l’échiquier
part-beyond = Pour aller plus loin

course = Cours sur le roque
contents = Sommaire
step-of = Étape { $number } sur { $total }
answers = Réponses
feedback = Correction
clue-of = Preuve : { $number } sur { $total }
previous-clue = Piste précédente
next-clue = Piste suivante
check = Valider
next = Suivant
skip = Passer
back = Retour
show-me = Montre-moi
read-aloud = Écouter
sounds = Sons
your-name = Ton nom
start-with = Commencer : { $lesson }
continue-with = Continuer : { $lesson }
hint = Indice : { $hint }

lesson-done = Leçon terminée !
course-done = Tu as terminé tout le cours !
lesson-end = C’était la dernière étape.
first-try = Tu as { $correct } { $correct ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $total } du premier coup.
steps-solved = { $done } { $done ->
        [one] étape réussie
       *[other] étapes réussies
    } sur { $total }.
lessons-done = { $done } { $done ->
        [one] leçon terminée
       *[other] leçons terminées
    } sur { $total }
remember = À retenir
do-skipped = Faire les étapes sautées
next-lesson = Leçon suivante : { $lesson }
start-again = Recommencer

clear-progress = Effacer mes progrès
really-clear = Tout effacer pour de bon ?
yes-clear = Oui, effacer
keep-progress = Non, garder
not-saved = Tes progrès ne peuvent pas être enregistrés ici, mais tu peux continuer.
unknown-topic = Aucune leçon ne s’appelle « { $topic } ». Utiliser { NAME($known, list: "or") }.

to-path = Premiers pas, pour les enfants : { $done }/{ $total }
map = Carte
map-step = Échiquier { $number }
map-step-won = Échiquier { $number }, avec une étoile
stars-won = Tu as { $done } { $done ->
        [one] étoile
       *[other] étoiles
    } sur { $total }.
go-on = Continuer
to-certificate = Mon diplôme
path-done = Tu as réussi ! Toutes les étoiles sont à toi.
certificate = Diplôme
certificate-deed = Je sais roquer !
certificate-rule = Le roi et la tour n’ont pas bougé. Le chemin est libre. Pas d’échec au départ, au passage ni à l’arrivée.
print-certificate = Imprimer

lesson-file-line = { $file }, ligne { $line } :

real-game = Roque dans une vraie partie
level-numbered = Niveau { $level }
level-of-opponent = Niveau de l’ordinateur
play-as = Jouer { NAME($side) }
about-levels = Au niveau 1, l’ordinateur est gentil. Aux niveaux 2 et 3, il essaie de t’empêcher de roquer.

someone-else = Je suis quelqu’un d’autre
i-am-not = Je ne suis pas { $name }
who-are-you = Qui es-tu ?
another-name = Un autre nom
nameless-pupil = Élève { $number }
pupil-done = Fait
mend-name = Corriger l’orthographe
