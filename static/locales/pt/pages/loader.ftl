still-board = Tabuleiro de xadrez
still-position = Tabuleiro de xadrez: { $fen }
wasm-is-off = O Castling Lab precisa de WebAssembly, que está desativado neste navegador.
widget-loading = Carregando…
widget-slow = Está demorando muito para carregar. Verifique a sua conexão.
widget-not-loaded = Não foi possível carregar. Verifique a sua conexão.
widget-restarted = Algo deu errado, por isso recomeçamos.
widget-stopped = Algo deu errado aqui.
widget-try-again = Tentar de novo
widget-reload = Recarregar a página
widget-dismiss = Fechar

direction = ltr
