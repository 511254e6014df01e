still-board = 棋盘
still-position = 棋盘：{ $fen }
wasm-is-off = Castling Lab需要WebAssembly，但这个浏览器把它关闭了。
widget-loading = 正在加载……
widget-slow = 加载的时间有点长。请检查网络连接。
widget-not-loaded = 没能加载。请检查网络连接。
widget-restarted = 出了点问题，已经重新启动。
widget-stopped = 这里出了点问题。
widget-try-again = 重试
widget-reload = 刷新页面
widget-dismiss = 关闭

direction = ltr
