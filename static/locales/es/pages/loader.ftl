still-board = Tablero de ajedrez
still-position = Tablero de ajedrez: { $fen }
wasm-is-off = Castling Lab necesita WebAssembly, que está desactivado en este navegador.
widget-loading = Cargando…
widget-slow = Está tardando mucho en cargar. Revisa tu conexión.
widget-not-loaded = No se pudo cargar. Revisa tu conexión.
widget-restarted = Algo salió mal, así que esto se reinició.
widget-stopped = Aquí algo salió mal.
widget-try-again = Reintentar
widget-reload = Recargar la página
widget-dismiss = Cerrar

direction = ltr
