### What is wrong with a link to embed.html. A fact can only be put in as it is here.

link-cut-short = This link was cut short. Ask for it again, and copy all of it.
link-is-newer = This link has version { $version }, and needs a newer Castling Lab.
link-bad-version = This link is damaged: “{ $version }” is not a version number.
link-bad-element = This link asks for “{ $element }”. Use board, lesson or quiz, or check that it was not cut short.
