link-cut-short = Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
link-is-newer = Dieser Link hat die Version { $version } und braucht ein neueres Castling Lab.
link-bad-version = Dieser Link ist beschädigt: „{ $version }“ ist keine Versionsnummer.
link-bad-element = Dieser Link verlangt „{ $element }“. Möglich ist board, lesson oder quiz. Vielleicht ist er auch unvollständig.
