misconception-wrong-landing =
    .truth = El rey se mueve dos casillas, y la torre se pone en la que él cruzó.
    .belief = Pone el rey o la torre en una casilla equivocada

misconception-king-return-restores =
    .truth = Un rey que se ha movido no puede enrocar, aunque vuelva.
    .belief = Cree que un rey que volvió puede enrocar

misconception-rook-return-restores =
    .truth = Solo puede enrocar una torre que nunca se ha movido.
    .belief = Cree que cualquier torre en la esquina puede enrocar

misconception-one-rook-ends-both =
    .truth = Si se mueve una torre, la otra aún puede enrocar.
    .belief = Cree que mover una torre impide los dos enroques

misconception-only-kings-path =
    .truth = Todas las casillas entre el rey y la torre deben estar vacías.
    .belief = Cree que solo debe estar libre el camino del rey

misconception-out-of-check-allowed =
    .truth = No puedes enrocar estando en jaque.
    .belief = Cree que se puede enrocar estando en jaque

misconception-through-check-allowed =
    .truth = El rey no puede pasar por una casilla atacada.
    .belief = Cree que el rey puede pasar por jaque

misconception-into-check-allowed =
    .truth = El rey no puede quedar en jaque.
    .belief = No ve el jaque en la casilla de llegada

misconception-pinned-cannot-attack =
    .truth = Una pieza clavada sigue atacando.
    .belief = Cree que una pieza clavada no ataca

misconception-attacked-rook-forbids =
    .truth = Una torre atacada puede enrocar.
    .belief = Cree que una torre atacada impide enrocar

misconception-attacked-rook-path-forbids =
    .truth = La torre puede pasar por una casilla atacada.
    .belief = Cree que un ataque a b1 o b8 impide enrocar

misconception-earlier-check-forbids =
    .truth = Un jaque anterior no te impide enrocar.
    .belief = Cree que un jaque anterior impide enrocar

misconception-mixes-notation =
    .truth = O-O es el enroque corto, y O-O-O es el largo.
    .belief = Confunde O-O con O-O-O

misconception-misreads-board =
    .truth = Mira todas las piezas enemigas: con un pequeño cambio, la respuesta puede ser otra.
    .belief = No ve bien qué casillas están atacadas

misconception-rook-first-allowed =
    .truth = Toca primero el rey. Tocar primero la torre puede costarte el enroque.
    .belief = Cree que se puede tocar primero la torre

misconception-illegal-castle-binds-nothing =
    .truth = Tras un enroque ilegal, hay que mover el rey si se puede.
    .belief = Cree que tras un enroque ilegal vale cualquier jugada

misconception-diagram-is-position =
    .truth = Una posición solo se repite si los derechos de enroque son los mismos.
    .belief = Olvida los derechos de enroque en una repetición

misconception-cannot-be-prevented =
    .truth = Puedes impedir un enroque atacando el camino del rey.
    .belief = No ve cómo impedir un enroque

misconception-cannot-give-check =
    .truth = El enroque puede dar jaque, e incluso mate.
    .belief = Cree que el enroque no puede dar jaque

misconception-always-modern =
    .truth = La jugada especial del rey era distinta en otras épocas y lugares.
    .belief = Cree que la regla siempre fue la de hoy

misconception-home-squares-in-960 =
    .truth = En Chess960, el rey y la torre enrocan desde donde empiecen.
    .belief = Cree que Chess960 exige las casillas de siempre

misconception-always-assumed =
    .truth = En un problema, no se puede enrocar si puedes demostrar que el derecho se perdió.
    .belief = Cree que en un problema siempre se puede enrocar
