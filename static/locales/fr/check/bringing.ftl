file-too-large = Le fichier { $name } dépasse la limite de 1 Mo de texte.
file-not-read = Impossible de lire { $name }. Vérifier le réseau, et réessayer.

fetch-game = Charger la partie de { $host }
fetch-puzzle = Charger le problème de { $host }
fetch-study = Charger l’étude de { $host }
fetch-earlier = Chercher encore sur { $host }
fetch-waiting = En attente de { $host }…
fetch-user = Mon pseudo sur chess.com
fetch-bad-user = Il faut écrire le pseudo. Il ne contient que des lettres, des chiffres, - et _.
fetch-no-user = Personne ne s’appelle { $name } sur chess.com.
fetch-not-theirs = Cette partie n’est pas parmi les parties publiées du compte { $name }. Si elle vient de se terminer, elle n’y est peut-être pas encore.
fetch-not-recent = Cette partie ne figure pas dans les mois déjà parcourus.
fetch-private = Sur { $host }, ce contenu est privé.
fetch-missing = { $host } n’a rien de public à cette adresse.
fetch-busy = { $host } a reçu trop de demandes. Attendre une minute, et réessayer.
fetch-slow = { $host } a mis trop de temps à répondre.
fetch-large = La réponse de { $host } est trop longue.
fetch-failed = Le chargement depuis { $host } n’a pas marché. Vérifier la connexion.
fetch-behind = Cette partie est encore en cours : lichess ne donne donc pas ses trois derniers coups.

pgn-on-lichess = On peut aussi coller les coups : ouvrir l’échiquier d’analyse de la partie, choisir le menu de partage (« Share & export »), et copier le PGN.
pgn-on-chess-com = On peut aussi coller les coups : ouvrir la partie, choisir le menu de partage (« Share »), puis PGN, et le copier.
pgn-of-study = On peut aussi la coller : dans l’étude, choisir le menu de partage (« Share & export »), puis son PGN (« Study PGN »).
pgn-of-puzzle = Un problème n’a pas de PGN à copier, mais sa partie en a un : suivre le lien vers la partie, et choisir le menu de partage (« Share & export »).
