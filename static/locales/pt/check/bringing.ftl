file-too-large = { $name } passa do limite de 1 MB de texto.
file-not-read = Não foi possível ler { $name }. Verifique a rede e tente de novo.
