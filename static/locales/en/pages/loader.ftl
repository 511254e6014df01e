### What a widget says before its WebAssembly has come, or without it. A fact can only be put in as it is here.

still-board = Chessboard
still-position = Chessboard: { $fen }
wasm-is-off = Castling Lab needs WebAssembly, which is switched off in this browser.
widget-loading = Loading…
widget-slow = This is taking a long time to load. Check your connection.
widget-not-loaded = This did not load. Check your connection.
widget-restarted = Something went wrong, so this was started again.
widget-stopped = Something went wrong here.
widget-try-again = Try again
widget-reload = Reload the page
widget-dismiss = Close

## ltr or rtl: the direction in which the language is written.

direction = ltr
