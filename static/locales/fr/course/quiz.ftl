quiz = Quiz sur le roque
question-of = Question { $number } sur { $total }
follow-up = Question en plus, sans points
practice = Entraînement en plus
see-result = Voir mon résultat
to-result = Retour au résultat
new-quiz = Nouveau quiz

score = Tu as { $correct } { $correct ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $total }.
to-review = À revoir
undecided = À confirmer
mastered = Acquis
not-asked = Non testé cette fois
nothing-to-review = Il n’y a rien à revoir. Bravo !
nothing-to-review-so-far = Il n’y a rien à revoir sur les questions posées.
start-from-the-start = Ces réponses ne montrent pas encore ce que tu sais. Le mieux est de commencer par les premiers pas.
follow-up-offer = Tout le monde peut se tromper. Quelques questions de plus montreront ce que tu sais vraiment. Elles ne changent pas ton score.
follow-up-accept = D’accord
follow-up-decline = Non, merci
follow-up-later = Vérifier en quelques questions
practise = M’entraîner
lesson-link = Leçon : { $lesson }
for-teacher = Afficher un code pour mon professeur
copy = Copier
copied = Copié
copy-failed = Cette page ne peut pas copier. Note le code, ou copie-le toi-même.

bad-count = count vaut « { $value } », mais doit être un nombre entier de 1 à 200.
too-many-questions = Un quiz peut avoir 200 questions au plus, et celui-ci en a { $count }.
question-left-out = La question { $number } a été écartée.
question-without-position = La question n’a pas de position. Lui donner un attribut fen ou pgn, ou la partie comme texte.

review = Révision du roque
due-today = { $count } à réviser aujourd’hui
nothing-due = Rien à réviser aujourd’hui.
nothing-learnt-yet = Fais d’abord une leçon ou un quiz. Tu pourras ensuite réviser ici ce que tu as appris.
next-review = { $count ->
        [1] Ta prochaine révision est demain.
       *[other] Ta prochaine révision est dans { $count } jours.
    }
add-to-calendar = L’ajouter à mon calendrier
weak-spots = Travailler mes points faibles
easy-quiz = Faire le quiz facile
needs-practice = À travailler
right-this-time = Réussi cette fois
minutes = { $count } min
pause = Pause
