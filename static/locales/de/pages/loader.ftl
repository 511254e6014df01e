still-board = Schachbrett
still-position = Schachbrett: { $fen }
wasm-is-off = Castling Lab braucht WebAssembly, und das ist in diesem Browser ausgeschaltet.
widget-loading = Lädt …
widget-slow = Das Laden dauert lange. Bitte die Verbindung prüfen.
widget-not-loaded = Das Laden hat nicht geklappt. Bitte die Verbindung prüfen.
widget-restarted = Etwas ist schiefgegangen, deshalb gab es einen Neustart.
widget-stopped = Hier ist etwas schiefgegangen.
widget-try-again = Noch einmal
widget-reload = Seite neu laden
widget-dismiss = Schließen

direction = ltr
