rules-knight-leap = Salto de caballo
    .place = Ajedrez sánscrito y península malaya
    .date = Sin fecha
    .gist = Un salto de caballo por partida, incluso estando en jaque.
    .rule = Una vez por partida, el rey puede moverse como un caballo. Puede hacerlo desde cualquier casilla, incluso para salir de un jaque.
    .reading = Elegimos estas reglas: el salto no captura, solo debe ser segura la casilla de llegada, se usan las piezas antiguas y el peón avanza solo una casilla.
    .sources = Davidson, A Short History of Chess, de segunda mano.

rules-north-african = Dos pasos norteafricanos
    .place = Norte de África
    .date = Sin fecha
    .gist = Dos turnos: el rey avanza y luego ocupa la esquina de la torre.
    .rule = Primero, el rey avanza a la segunda fila. En otro turno va a la esquina de una torre, y esa torre va a la casilla inicial del rey.
    .reading = Son decisiones nuestras las casillas del primer paso, el momento, las reglas sobre el jaque, las piezas antiguas y el paso simple del peón.
    .sources = Davidson, A Short History of Chess, de segunda mano.

rules-medieval = Salto medieval
    .place = Inglaterra, España y Francia
    .date = Hacia 1150–1450
    .gist = El rey salta solo, a una de seis casillas.
    .rule = En su primera jugada, el rey puede saltar a una de seis casillas. No puede capturar, ni saltar estando en jaque o sobre una casilla atacada.
    .reading = Dejamos pasar al rey si hay un camino sin ataques ni piezas enemigas. Para algunos jugadores, cualquier jaque hacía perder el salto. Las fechas son las de las reglas de las piezas; se omite el salto inicial de la alferza.
    .sources = Wikipedia, Castling; Murray (1913), según el resumen de Ludii.

rules-two-square-leap = Salto de dos casillas
    .place = Europa
    .date = Ya conocido en el siglo XIII
    .gist = El rey salta solo, a cualquiera de las nueve casillas que están a dos pasos.
    .rule = En su primera jugada, el rey puede saltar a cualquier casilla que esté a dos pasos. No puede capturar, ni saltar estando en jaque o sobre una casilla atacada.
    .reading = Dejamos pasar al rey si hay un camino sin ataques ni piezas enemigas. Para algunos jugadores, cualquier jaque hacía perder el salto. Se omite el salto inicial de la alferza.
    .sources = Davidson, A Short History of Chess, de segunda mano; Wikipedia en alemán, Königssprung.

rules-lombardy = Salto lombardo
    .place = Lombardía
    .date = Hacia 1250–1322
    .gist = Los seis saltos medievales y tres más largos.
    .rule = En su primera jugada, el rey puede dar uno de los seis saltos medievales, o llegar hasta b1, h1 o a2 (el negro, hasta b8, h8 o a7). No puede capturar, ni saltar estando en jaque o sobre una casilla atacada.
    .reading = Las fuentes no coinciden, y el salto a la casilla a2 es dudoso. Dejamos pasar al rey si hay un camino sin ataques ni piezas enemigas. Se omite el salto inicial de la alferza.
    .sources = Wikipedia, Castling; Murray (1913), según el resumen de Ludii.

rules-lucena = Los dos turnos de Lucena
    .place = El libro de Lucena y el manuscrito de Gotinga
    .date = Hacia 1497–1505
    .gist = Las piezas de hoy. Primero se mueve la torre, y después el rey salta sobre ella.
    .rule = La torre hace una jugada normal, y en otro turno el rey salta por encima de ella. La dama y el alfil ya se mueven como hoy.
    .reading = Permitimos los nueve saltos de dos casillas, y tratamos mover antes la torre como una costumbre, no como una condición.
    .sources = Wikipedia, Göttingen manuscript; Wikipedia en alemán, Königssprung.

rules-king-and-pawn = Rey y peón
    .place = Alemania e Italia
    .date = Documentado en 1536
    .gist = Un salto medieval, con un paso de peón en el mismo turno.
    .rule = En su primera jugada, el rey puede dar uno de los seis saltos medievales. En el mismo turno, un peón que no se haya movido puede avanzar una casilla.
    .reading = Movemos primero el peón, para que pueda dejar lugar al rey o protegerlo. Las seis casillas son decisión nuestra. Se omite el salto inicial de la alferza.
    .sources = Wikipedia, Castling; Murray (1913), según el resumen de Ludii; las leyes de Módena.

rules-free = Enroque libre italiano
    .place = Italia
    .date = Hacia 1560–1880
    .gist = El rey y la torre eligen sus casillas, pero no pueden llegar atacando.
    .rule = El rey y la torre se cruzan y pueden detenerse en cualquier casilla, desde la inicial de uno hasta la del otro, de 16 maneras. Ninguno puede atacar una pieza enemiga desde su nueva casilla.
    .reading = Prohibimos atacar incluso una pieza defendida. No hay captura al paso. Se omiten los límites italianos a la coronación.
    .sources = Le leggi del giuoco degli scacchi (las leyes de Módena); Nizzola, Italian Chess 1560–1880.

rules-standard = Enroque actual
    .place = En todo el mundo
    .date = Desde 1620 (Francia) y 1640 (Inglaterra)
    .gist = El rey y la torre se mueven juntos, cada uno a una casilla fija.
    .rule = El rey va dos casillas hacia una torre, y la torre se pone en la casilla que él cruzó. Ninguno puede haberse movido, no puede haber nada entre ellos, y el rey no puede salir de una casilla atacada, cruzarla ni llegar a ella.
    .sources = Leyes del Ajedrez de la FIDE (2023), artículo 3.8.2. Las fechas: Sunnucks (1970), citado en Wikipedia.

rules-chess960 = Chess960
    .place = En todo el mundo
    .date = Variante moderna
    .gist = Las mismas casillas de llegada, desde cualquier columna inicial.
    .rule = La primera fila se mezcla, pero el enroque termina como siempre: el rey en la columna g y la torre en la f, o el rey en la c y la torre en la d. Todas las casillas que crucen o a las que lleguen deben estar libres, y las del rey deben ser seguras.
    .sources = Leyes del Ajedrez de la FIDE (2023), Directrices II.

rules-capablanca = Ajedrez de Capablanca
    .place = En un tablero de diez columnas
    .date = Variante moderna
    .gist = El rey se mueve tres casillas.
    .rule = El rey va tres casillas hacia una torre, y la torre se pone en la última casilla que él cruzó. Cada bando tiene además un arzobispo y un canciller.
    .reading = Aplicamos las condiciones de hoy a ese camino más largo.
    .sources = ChessV.

rules-apothecary-classic = Apothecary Classic
    .place = Una propuesta de enroque para el ajedrez Apothecary de Aurelian Florea
    .date = Variante moderna
    .gist = Seis enroques, entre arzobispos, cancilleres, elefantes y mamelucos.
    .rule = El rey retrocede un paso en diagonal hacia una torre, y luego recorre una o dos casillas por el borde. La torre se pone a su lado o, tras el viaje más corto, una casilla más allá.
    .reading = El juego posterior no usa esta propuesta. Prohibimos enrocar estando en jaque. Se omiten las casillas exteriores al tablero, el comodín y la coronación anticipada. Las piezas que empiezan fuera del tablero se pueden colocar con un FEN.
    .sources = Comentarios del inventor en chessvariants.com; ChessV.

rules-apothecary-modern = Apothecary Modern
    .place = Una propuesta de enroque para el ajedrez Apothecary de Aurelian Florea
    .date = Variante moderna
    .gist = Seis enroques, entre dragones, grifos, campeones y magos.
    .rule = El rey retrocede un paso en diagonal hacia una torre, y luego recorre una o dos casillas por el borde. La torre se pone a su lado o, tras el viaje más corto, una casilla más allá.
    .reading = El juego posterior no usa esta propuesta. Prohibimos enrocar estando en jaque. Se omiten las casillas exteriores al tablero, el comodín y la coronación anticipada. Las piezas que empiezan fuera del tablero se pueden colocar con un FEN.
    .sources = Comentarios del inventor en chessvariants.com; ChessV.
