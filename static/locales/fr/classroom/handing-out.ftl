set-is-empty = La série est vide.
back-to-write = Allez à l’onglet Créer.
on-a-screen = Sur écran
about-slides = { $count ->
        [one] { $count } diapositive.
       *[other] { $count } diapositives.
    } Les flèches du clavier ou une télécommande dévoilent chaque réponse pas à pas, et vous pouvez dessiner sur l’échiquier.
present = Présenter
on-paper = Sur papier
about-paper = Six diagrammes par page, en A4 ou Letter. Le corrigé donne toutes les bonnes réponses.
print-worksheet = Imprimer la fiche
print-key = Imprimer le corrigé
pass-mark = Seuil de réussite, %
online = En ligne
try-as-pupil = Essayer comme élève
more-ways = Intégrer, ou partager un élément
without-network = Sans réseau
about-offline = Un seul fichier, qui fonctionne depuis une clé USB.
with-present = Ajouter un bouton Présenter, qui montre les réponses
save-for-offline = Version hors ligne
in-an-lms = Sur une plateforme d’apprentissage
about-lms = Un paquet SCORM 1.2, qui transmet chaque réponse et le score.
export-for-lms = Exporter pour LMS
export-waiting = Récupération du lecteur…
export-saved = Fichier { $name } enregistré.
close = Fermer

presentation = Présentation
question-numbered = Question { $number }
stop-of = { $number } sur { $total }
draw-arrow = Flèche
wipe = Effacer
try-moves = Déplacer
how-to-draw = Faites glisser pour tracer une flèche. Touchez pour tracer un cercle.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Réponse : { NAME($answers, list: "or") }.
the-line = Réponse : { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Image SVG
save-png = Image PNG
no-diagram = Il n’y a pas de diagramme à enregistrer.
no-png = Ce navigateur ne peut pas créer de PNG. Enregistrez plutôt le SVG.
picture-credit = Créé avec Castling Lab. Pièces de Colin M. L. Burnett, GPL-2.0-or-later.

worksheet = Fiche sur le roque
answer-key = Corrigé
pupil-name = Nom :
page-of = Page { $number } sur { $total }
draw-the-move = Trace une flèche pour chaque pièce qui bouge.

share-what = Quoi
whole-set = Toute la série
item-in-menu = { $number }. { $kind } : { $summary }
links-are-local = Cette page tourne sur votre ordinateur : ses liens ne s’ouvrent donc qu’ici. Utilisez-la sur un site public, ou enregistrez la version hors ligne.
share-link = Lien
    .copy = Copier le lien
share-frame = Cadre, pour les sites scolaires qui retirent les scripts
    .copy = Copier le cadre
share-script = Script, pour votre propre site
    .copy = Copier le script
copy-by-hand = Le texte est sélectionné. Pour le copier : Ctrl+C, ou le menu.
qr-code = QR code du lien
too-long-for-qr-code = Ce lien est trop long pour un QR code. Partagez moins d’éléments, ou envoyez le lien.
show-code = Afficher le code en plein écran
with-class-list = Inclure la liste de la classe dans le lien, pour que les élèves touchent leur nom
code-too-dense = Ce code est trop dense pour être scanné du fond de la salle. Envoyez le lien, ou utilisez « Version hors ligne » ci-dessous.
link-too-long = Ce lien a { $letters } caractères. Google Classroom en accepte { $most }, et le code du lien est difficile à scanner. Utilisez « Version hors ligne » ci-dessous, et distribuez le fichier.
moves-so-far = Coups : { MOVE($moves) }
write-the-line = Écris { $count } { $count ->
        [one] coup
       *[other] coups, avec les réponses de l’adversaire entre eux
    }.
first-try-counts = Seul ton premier essai à chaque question compte.
pupils-language = Langue des élèves
