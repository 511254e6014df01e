steps-of-work = Créer, montrer, donner, bilan
tab-write = Créer
tab-show = Montrer
tab-give = Donner
tab-results = Bilan

add-item = Ajouter à la série
new-text = Texte
new-board = Échiquier à explorer
new-question = Question sur le roque
new-lesson = Leçon intégrée
import-study = Importer une étude lichess, un fichier de parties ou le lien d’une série
import-help = Chaque chapitre ou partie devient une étape, et un chapitre interactif devient « Trouver le coup ».
paste-study = Collez le lien, ou le PGN
import = Importer
chapter-left-out = Le chapitre « { $title } » a été écarté.
too-many-chapters = Il y a { $count } parties, mais une série ne peut en contenir que { $most }. Pour en reprendre une, ajoutez un échiquier et choisissez « D’une partie ».
steps-added = { $count ->
        [one] { $count } étape ajoutée.
       *[other] { $count } étapes ajoutées.
    }

task = Ce que font les élèves
judged-tasks = Castling Lab trouve la réponse
task-read = Lire et explorer
task-play = Trouver le coup
task-fact = Choix multiple
task-wings = De quel côté peut-on roquer ?
task-can = Peut-on roquer ?
task-why = Pourquoi pas ?
task-right = Ont-ils encore le droit de roquer ?
task-castle = Roquer
task-try = Essayer de roquer, pour voir
task-mark-safe = Marquer les cases qui doivent être sûres
task-mark-empty = Marquer les cases qui doivent être vides
task-mark-attackers = Marquer les attaquants
task-mark-blockers = Marquer les pièces qui gênent
task-mark-landing = Marquer les cases d’arrivée
task-mark-destinations = Marquer où le roi peut aller
task-stop = Empêcher le roque
task-open = Préparer le roque
task-keep = Garder le droit de roquer
task-mate = Faire échec et mat
task-draw = Peut-on réclamer la nulle ?
task-duty = La décision de l’arbitre
task-as-in-lesson = Comme dans la leçon intégrée
which-castle = Quel roque
either-wing = L’un ou l’autre
which-code = Quel règlement
which-incident = Ce qui s’est passé
step-title = Titre, facultatif
step-text = Texte pour vos élèves. Chaque ligne est un paragraphe
step-ask = La question, avec vos mots
step-hint = Indice, après une erreur
step-then = Message de fin
step-options = Les réponses. Cochez la bonne
option-number = Réponse { $number }
option-is-the-right-one = La réponse { $number } est la bonne
remove-option = Retirer la réponse { $number }
add-option = Ajouter une réponse
duplicate = Dupliquer
what-pupils-get = Ce que voient les élèves
ask-find-move = Trouve le coup { NAME($side, form: "de") }.

with-board = Avec un échiquier
mode-position = Placer
mode-game = D’une partie
mode-draw = Flèches et cercles
mode-record = Saisir la réponse
at-the-bottom = En bas
side-to-move = Le camp au trait
pen-green = Vert
pen-red = Rouge
pen-yellow = Jaune
pen-blue = Bleu
record-first-move = Jouez le bon coup sur l’échiquier.
record-more = Voilà la réponse. Pour une suite plus longue, jouez la réplique et le coup suivant.
record-wrong-move = Jouez un mauvais coup, et écrivez votre commentaire ci-dessous.
record-other-reply = Un autre coup joué ici remplace le reste de la suite.
take-back = Reprendre le dernier coup
add-reply = Commenter un mauvais coup
reply-to-move = Si le coup { $number } de l’élève est { MOVE($san) }, dire
word-on-move = Après { MOVE($san) } au coup { $number }, dire
also-right = Il est juste aussi
remove-reply = Retirer votre commentaire sur { MOVE($san) }

not-ready = Pas prêt
item-not-ready = L’élément { $number } n’est pas prêt.
item-unreadable = Cet élément est illisible. Il est gardé tel quel, et les élèves ne le reçoivent pas.
task-does-not-fit = Cette tâche ne convient pas à la position. Choisissez-en une autre.
fault-no-text = Écrivez un texte.
fault-no-question = Écrivez la question.
fault-few-options = Écrivez au moins deux réponses.
fault-no-right-option = Cochez la bonne réponse.
fault-no-board = Cette tâche demande un échiquier.
fault-no-moves = Placez la position. Choisissez ensuite « Saisir la réponse », et jouez-la.
fault-illegal-move = Le coup saisi, { MOVE($san) }, est injouable dans cette position. Saisissez de nouveau la réponse.
fault-no-castle-to-rule-on = Le camp au trait n’a pas de roi et de tour sur lesquels l’arbitre puisse se prononcer.
fault-nothing-to-stop = Il n’y a rien à empêcher : ce roque est impossible quel que soit le coup joué.
fault-no-answer = Castling Lab ne trouve pas de réponse à cette tâche ici. Changez la position ou la tâche.

copy-lesson = Copier ses étapes pour les modifier
copy-lesson-help = Les élèves reçoivent la leçon telle quelle. Pour changer son texte ou ses positions, copiez ses étapes dans votre série.
question-count = Questions
seed = Numéro de tirage
quiz-is-easy = Facile : peu de pièces, peu de mots, pas de notation
seed-help = Un même numéro donne les mêmes questions à toute la classe. Si vous n’en mettez pas, chaque élève a les siennes.
choose-a-topic = Choisissez au moins un thème.

paste-game = Collez une FEN ou un PGN, ou déposez un fichier ici
open-game = Ouvrir un fichier .pgn ou .fen
read-as = Lire comme
read-as-implied = Déduire du texte
which-game = Partie
game-help = Allez au coup voulu. L’étape commence là.
next-moment = Prochain moment clé
no-moments = Ici, personne ne roque, personne ne perd le droit de roquer, et aucune attaque n’empêche un roque.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = { $name } n’est pas un fichier texte. Enregistrez les parties en PGN, puis ouvrez ce PGN.
file-not-fetched = Impossible de récupérer { $name } sur ce site. Vérifiez le réseau, et réessayez.
set-opened = Fichier { $name } ouvert.
set-not-opened = Le fichier { $name } n’a pas été ouvert, et votre série est inchangée.
kept-set-unreadable = Une série gardée dans ce navigateur ne peut pas être ouverte. Elle reste telle quelle.
set-not-kept = Ce navigateur ne peut pas garder { $sets }. Utilisez « Enregistrer » pour chaque série avant de partir.
set-in-quotes = « { $title } »

your-set = Votre série
your-sets = Vos séries
set-title = Titre
title-example = Semaine 1
set-without-title = Série { $number }, sans titre
set-unreadable = Série { $number }, impossible à ouvrir
new-set = Nouvelle
open-set = Ouvrir
save-backup = Tout sauvegarder
open-backup = Ouvrir une sauvegarde
no-backup = Pas encore de sauvegarde. Un navigateur peut effacer vos séries et vos résultats.
last-backup = Dernière sauvegarde : { $day }
backup-restored = La sauvegarde a été ajoutée à ce que vous aviez déjà.
backup-damaged = La sauvegarde est abîmée ou incomplète.
save-set = Enregistrer
delete-set = Supprimer
really-delete-set = Supprimer définitivement cette série et ses résultats ?
set-deleted = Série supprimée.
set-empty-help = Rien pour l’instant. Ajoutez des étapes, des leçons et des quiz dans l’ordre de votre cours, ou ouvrez une séance toute prête.
move-item-up = Monter l’élément { $number }
move-item-down = Descendre l’élément { $number }
remove-item = Retirer l’élément { $number }
item-added = Élément { $number } ajouté.
item-moved = Déplacé en position { $number }.
item-removed = Élément { $number } retiré.
set-started = Nouvelle série créée.
undone = Annulé.

item-heading = { $number }. { $kind }
kind-question = Question
kind-text = Texte
kind-unreadable = Élément illisible
kind-board = Échiquier
kind-lesson = Leçon
kind-quiz = Quiz
item-after = Après { MOVE($san) }
item-to-move = Trait { NAME($side, form: "to") }
item-under-rules = { $rules } : { $place }
quiz-on-the-rule = { $count } { $count ->
        [one] question
       *[other] questions
    } : La règle
quiz-on-topics = { $count } { $count ->
        [one] question
       *[other] questions
    } : { NAME($topics, list: "commas") }
quiz-on-many-topics = { $count } { $count ->
        [one] question
       *[other] questions
    } : { $topics } thèmes
item-find-move = Trouver le coup : { $place }
