still-board = Шахматная доска
still-position = Шахматная доска: { $fen }
wasm-is-off = Для Castling Lab нужен WebAssembly, а в этом браузере он выключен.
widget-loading = Загрузка…
widget-slow = Загрузка идёт долго. Стоит проверить подключение.
widget-not-loaded = Не удалось загрузить. Стоит проверить подключение.
widget-restarted = Что-то пошло не так, поэтому всё запущено заново.
widget-stopped = Здесь что-то пошло не так.
widget-try-again = Ещё раз
widget-reload = Обновить
widget-dismiss = Закрыть

direction = ltr
