link-cut-short = Este link está incompleto. Peça-o de novo e copie-o inteiro.
link-is-newer = Este link é da versão { $version } e precisa de um Castling Lab mais recente.
link-bad-version = Este link está danificado: “{ $version }” não é um número de versão.
link-bad-element = Este link pede “{ $element }”. Use board, lesson ou quiz, ou veja se ele não está incompleto.
