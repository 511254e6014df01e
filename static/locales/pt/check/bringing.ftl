file-too-large = { $name } passa do limite de 1 MB de texto.
file-not-read = Não foi possível ler { $name }. Verifique a rede e tente de novo.

fetch-game = Buscar partida no { $host }
fetch-puzzle = Buscar problema no { $host }
fetch-study = Buscar estudo no { $host }
fetch-earlier = Procurar mais no { $host }
fetch-waiting = Consultando o { $host }…
fetch-user = O seu nome de usuário no chess.com
fetch-bad-user = Digite o seu nome de usuário. Ele só tem letras, números, - e _.
fetch-no-user = No chess.com não há ninguém com o nome { $name }.
fetch-not-theirs = Essa partida não está entre as partidas publicadas de { $name }. Se terminou há pouco, talvez ainda não esteja lá.
fetch-not-recent = Essa partida não está nos meses em que procuramos até agora.
fetch-private = No { $host }, isso é privado.
fetch-missing = O { $host } não tem nada público nesse link.
fetch-busy = O { $host } recebeu pedidos demais. Espere um minuto e tente de novo.
fetch-slow = O { $host } demorou demais para responder.
fetch-large = A resposta do { $host } é grande demais.
fetch-failed = Não conseguimos buscar isso no { $host }. Verifique a conexão.
fetch-behind = Esta partida ainda não terminou, por isso o lichess deixa de fora os três últimos lances.

pgn-on-lichess = Você também pode colar os lances: abra o tabuleiro de análise da partida, escolha “Share & export” (compartilhar e exportar) e copie o PGN.
pgn-on-chess-com = Você também pode colar os lances: abra a partida, escolha “Share” (compartilhar), depois PGN, e copie o texto.
pgn-of-study = Você também pode colar o estudo: nele, escolha “Share & export” (compartilhar e exportar) e depois “Study PGN” (PGN do estudo).
pgn-of-puzzle = Um problema não tem PGN para copiar, mas a partida dele tem: siga o link da partida e escolha “Share & export” (compartilhar e exportar).
