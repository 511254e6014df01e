link-cut-short = Este enlace está cortado. Pídelo otra vez y cópialo entero.
link-is-newer = Este enlace es de la versión { $version }, y necesita un Castling Lab más reciente.
link-bad-version = Este enlace está dañado: «{ $version }» no es un número de versión.
link-bad-element = Este enlace pide «{ $element }». Usa board, lesson o quiz, o comprueba que no esté cortado.
