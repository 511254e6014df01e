### What a widget says before its WebAssembly has come, or without it. A fact can only be put in as it is here.

still-board = Chessboard
still-position = Chessboard: { $fen }
wasm-is-off = Castling Lab needs WebAssembly, which is switched off in this browser.
wasm-not-loaded = Castling Lab could not load its WebAssembly ({ $reason }). Reload the page to try again.
