### What a widget says before its WebAssembly has come, or without it. A fact can only be put in as it is here.

still-board = Chessboard
still-position = Chessboard: { $fen }
wasm-is-off = This board cannot be played, because WebAssembly is switched off in this browser.
wasm-not-loaded = This board cannot be played, because its WebAssembly did not load: { $reason }
