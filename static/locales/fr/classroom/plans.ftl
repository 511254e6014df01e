ready-plans = Séances toutes prêtes
print-plan = Imprimer la séance
plan-opened = La séance comprend trois séries : diapositives, fiche et devoirs. Choisissez-les dans « Vos séries ».
slides-of = { $plan } : diapositives
worksheet-of = { $plan } : fiche
homework-of = { $plan } : devoirs

plan-first-lesson = Une première leçon
    .about = Comment roquer, et les cinq choses qui l’empêchent.
    .ages = De 7 à 10 ans, 40 minutes.
    .timetable =
        5 minutes, les trois premières diapositives. Dites : « Le roi fait deux pas, et la tour saute par-dessus. » Faites mimer le roque par deux enfants.
        10 minutes, les autres diapositives. Demandez : « Les Blancs peuvent-ils roquer ? Levez la main : qui dit A ? Qui dit B ? » Saisissez les réponses, puis dévoilez la solution.
        12 minutes sur de vrais échiquiers, par deux, avec seulement les rois et les tours. Faites roquer de chaque côté. Puis un enfant place un fou pour empêcher le roque, et l’autre explique pourquoi on ne peut pas roquer.
        10 minutes sur la fiche, ou sur la série de devoirs avec les tablettes.
        3 minutes : dites ensemble les trois lignes ci-dessous.
    .opening =
        Le roque est le seul coup où deux de tes pièces bougent à la fois.
        Aujourd’hui : comment le faire, et quand il est interdit.
    .closing =
        Le roi bouge de deux cases, et la tour saute par-dessus.
        Le roi et la tour ne doivent pas avoir bougé, et le chemin doit être libre.
        Pas d’échec au départ, au passage ni à l’arrivée.

plan-tournament-rules = Les règles en tournoi
    .about = La pièce touchée, l’arbitre, la feuille de partie et la répétition.
    .ages = À partir de 10 ans, 45 minutes.
    .timetable =
        15 minutes, les diapositives. Demandez à chaque fois : « Tu es l’arbitre. Que doit faire ce joueur ? »
        15 minutes sur de vrais échiquiers, par trois. Un élève fait exprès de mal roquer, un autre conteste, et le troisième arbitre. Puis on change de rôle.
        12 minutes sur la fiche.
        3 minutes : dites ensemble les trois lignes ci-dessous.
    .opening =
        Sur un vrai échiquier, ta main compte autant que ton coup.
        Aujourd’hui : comment roquer sans qu’aucun arbitre n’y trouve à redire.
    .closing =
        Le roi d’abord, puis la tour, d’une seule main.
        Pour recentrer une pièce, dis d’abord « J’adoube ».
        En cas de doute, arrête la pendule et appelle l’arbitre.

plan-history = L’histoire du roque
    .about = Du saut du roi à la règle actuelle.
    .ages = À partir de 11 ans, 45 minutes.
    .timetable =
        15 minutes, les diapositives. Demandez à chaque fois : « Où le roi peut-il aller, et qu’est-ce qui est différent aujourd’hui ? »
        15 minutes sur de vrais échiquiers, par deux. Faites jouer dix coups avec une règle des diapositives, puis dix avec la règle actuelle. Laquelle protège le mieux le roi ?
        12 minutes sur la fiche.
        3 minutes : revoyez les lignes ci-dessous.
    .opening =
        Le roque est plus jeune que les échecs.
        Aujourd’hui : le coup spécial du roi à d’autres époques et dans d’autres pays. Plusieurs de ces règles sont reconstituées d’après de vieux indices.
    .closing =
        Le roi a d’abord sauté seul. Puis la tour s’est jointe à lui.
        La règle actuelle a environ quatre cents ans.

first-lesson-question = Les Blancs peuvent-ils roquer ?
first-lesson_short = Le roi et la tour sont à la maison.
    .then = Le roi fait deux pas. La tour saute par-dessus !
first-lesson_long = Maintenant, la tour est de l’autre côté.
    .then = Encore deux pas, et la tour saute par-dessus.
first-lesson_blocked = Le cavalier est encore à la maison.
    .then = Le chemin doit être libre.
first-lesson_king-moved = Le roi est sorti, puis il est revenu.
    .then = Un roi qui a bougé ne peut plus jamais roquer.
first-lesson_rook-moved = La tour est sortie, puis elle est revenue.
    .then = Une tour qui a bougé ne peut plus roquer.
first-lesson_in-check = Voici un fou noir qui arrive.
    .then = On ne roque jamais quand on est en échec.
first-lesson_through = Où regarde le fou, maintenant ?
    .then = Le roi ne doit pas passer là où il y a du danger.
first-lesson_into = Et maintenant, où regarde-t-il ?
    .then = Le roi ne doit pas arriver là où il y a du danger.
first-lesson_rook-attacked = Le fou attaque la tour.
    .then = Seul le roi doit être à l’abri.
