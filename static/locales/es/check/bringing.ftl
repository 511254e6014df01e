file-too-large = { $name } supera el límite de 1 MB de texto.
file-not-read = No se pudo leer { $name }. Revisa la conexión y prueba otra vez.

fetch-game = Traer partida de { $host }
fetch-puzzle = Traer ejercicio de { $host }
fetch-study = Traer estudio de { $host }
fetch-earlier = Buscar más en { $host }
fetch-waiting = Preguntando a { $host }…
fetch-user = Tu nombre de usuario en chess.com
fetch-bad-user = Escribe tu nombre de usuario. Solo lleva letras, números, - y _.
fetch-no-user = En chess.com no hay nadie que se llame { $name }.
fetch-not-theirs = Esa partida no está entre las partidas publicadas de { $name }. Si acaba de terminar, puede que aún no aparezca.
fetch-not-recent = Esa partida no está en los meses que hemos revisado hasta ahora.
fetch-private = Eso es privado en { $host }.
fetch-missing = { $host } no tiene nada público en ese enlace.
fetch-busy = { $host } ha recibido demasiadas peticiones. Espera un minuto y prueba otra vez.
fetch-slow = { $host } tardó demasiado en responder.
fetch-large = La respuesta de { $host } es demasiado grande.
fetch-failed = No pudimos traerlo de { $host }. Revisa la conexión.
fetch-behind = Esta partida aún no ha terminado, así que lichess no da sus tres últimas jugadas.

pgn-on-lichess = También puedes pegar las jugadas: abre el tablero de análisis de la partida, elige compartir y exportar («Share & export») y copia el PGN.
pgn-on-chess-com = También puedes pegar las jugadas: abre la partida, elige compartir («Share»), luego PGN, y cópialo.
pgn-of-study = También puedes pegarlo: en el estudio, elige compartir y exportar («Share & export»), y luego el PGN del estudio («Study PGN»).
pgn-of-puzzle = Un ejercicio no tiene un PGN que copiar, pero su partida sí: sigue el enlace a la partida y elige compartir y exportar («Share & export»).
