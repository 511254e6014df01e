still-board = Échiquier
still-position = Échiquier : { $fen }
wasm-is-off = Castling Lab a besoin de WebAssembly, qui est désactivé dans ce navigateur.
widget-loading = Chargement…
widget-slow = Le chargement est très long. Vérifie ta connexion.
widget-not-loaded = Le chargement a échoué. Vérifie ta connexion.
widget-restarted = Un problème est survenu, et ce module a redémarré.
widget-stopped = Un problème est survenu ici.
widget-try-again = Réessayer
widget-reload = Recharger la page
widget-dismiss = Fermer

direction = ltr
