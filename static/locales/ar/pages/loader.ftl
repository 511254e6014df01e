still-board = رقعة الشطرنج
still-position = رقعة الشطرنج: { $fen }
wasm-is-off = يحتاج Castling Lab إلى WebAssembly، وهو معطّل في هذا المتصفح.
widget-loading = جارٍ التحميل…
widget-slow = التحميل يستغرق وقتًا طويلًا. تحقق من اتصالك.
widget-not-loaded = تعذّر التحميل. تحقق من اتصالك.
widget-restarted = حدث خطأ، فأُعيد التشغيل.
widget-stopped = حدث خطأ هنا.
widget-try-again = أعد المحاولة
widget-reload = أعد تحميل الصفحة
widget-dismiss = إغلاق

direction = rtl
