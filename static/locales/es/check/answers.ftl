which-colour = ¿Con qué color jugabas?
colour-choice = { NAME($side) }
i-was = Jugué con { NAME($side, form: "the") }
reply-yes = Sí
reply-no = No
how-in-an-app = Para enrocar en una app, mueve el rey, no la torre: arrástralo dos casillas hacia la torre, o ponlo sobre ella.

when-at = en la jugada { $number }
when-from = desde la jugada { $number }
when-between = de la jugada { $first } a la { $last }
story-crossing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] atacaba
       *[other] atacaban
    } { $square }, y tu rey tenía que pasar por esa casilla.
story-landing = { CAPITAL($when) }, { $attackers } { COUNT($attackers) ->
        [1] atacaba
       *[other] atacaban
    } { $square }, la casilla a la que llegaría tu rey.
story-in-check = { CAPITAL($when) }, tu rey recibía jaque { NAME($attackers, form: "of") }, y no se puede enrocar estando en jaque.
story-blocked = { CAPITAL($when) }, { $men } { COUNT($men) ->
        [1] estaba
       *[other] estaban
    } en el camino, así que no podías hacer el enroque { NAME($wing, form: "castle") }.
story-open = { CAPITAL($when) }, podías hacer el enroque { NAME($wing, form: "castle") }.
story-too-late = En la jugada { $number }, ya era tarde para el enroque { NAME($wing, form: "castle") }.
story-king-moved = En la jugada { $number }, moviste tu rey, así que perdiste el derecho al enroque.
story-rook-moved = En la jugada { $number }, moviste esa torre, así que ya no podías enrocar con ella.
story-rook-captured = En la jugada { $number }, te capturaron esa torre, así que ya no podías enrocar por ese lado.
story-castled = En la jugada { $number }, hiciste el enroque { NAME($wing, form: "castle") }.
strip = Tu enroque, jugada a jugada
strip-stretch = { $wing }, { $when }: { $outlook }

wing-title = { $title }
lone-must-have-moved = Nada en el tablero lo impide. Si era tu turno y no te dejaron enrocar, significa que tu rey o esa torre ya se habían movido, aunque luego volvieran.
lone-king-moved = Nunca más: tu rey ya se ha movido.
lone-rook-moved = Nunca más: esa torre ya se ha movido.
lone-not-your-turn = Ahora no: el otro rey está en jaque, así que no es tu turno.
lone-ask-king = ¿Has movido tu rey alguna vez?
lone-ask-rook = ¿Has movido alguna vez tu torre del { NAME($wing) }?
lone-mend = Si hay una pieza equivocada, toca su casilla.
lone-what-on = ¿Qué hay en { $square }?
lone-other-colour = Cambiar color
lone-set-up = Editar y jugar

picture-yours = El tablero de tu imagen
picture-doubts = { $count ->
        [one] No reconocemos bien la casilla marcada con un círculo. Elige qué hay en ella.
       *[other] No reconocemos bien las { $count } casillas marcadas con un círculo. Elige qué hay en cada una.
    }
picture-turn = El tablero está al revés
picture-no-board = No encontramos ningún tablero en esa imagen. Podemos leer una captura de pantalla con el tablero entero, pero no una foto. Si juegas con un tablero de verdad, elige «Tablero real».
picture-too-large = Esa imagen supera nuestro límite de { $megabytes } MB o { $megapixels } megapíxeles. Una captura de pantalla es más pequeña.
picture-not-opened = Este navegador no puede abrir esa imagen. Prueba con una captura de pantalla, en PNG o JPEG.
picture-reader-missing = Nuestro lector de imágenes no se cargó. Revisa la conexión y prueba otra vez.

interview-lead = Mira tu tablero. Te haremos { $total } preguntas como máximo, y cada imagen es solo un ejemplo.
interview-wing = ¿Con qué torre quieres enrocar?
interview-step = Pregunta { $number } de { $total }
interview-example = Un ejemplo
interview-back = Atrás
interview-other-rook = Probar la otra torre
interview-moved = ¿Has movido tu rey o esa torre en esta partida, aunque luego volvieran a su casilla?
interview-has-moved = Nunca más con esa torre. Si solo moviste la torre, todavía puedes enrocar con la otra.
interview-between = ¿Hay alguna pieza entre tu rey y esa torre?
interview-is-between = Ahora no: todas las casillas entre los dos deben estar vacías. Quizá puedas enrocar más tarde.
interview-check = ¿Está tu rey en jaque ahora mismo?
interview-is-check = Ahora no: no se puede enrocar estando en jaque. Si tapas el jaque o capturas la pieza que lo da, sin mover tu rey, quizá puedas enrocar más tarde.
interview-attacked = ¿Alguna pieza rival ataca { NAME($squares, list: "or") }, las dos casillas más cercanas a tu rey por ese lado?
interview-is-attacked = Ahora no: tu rey no puede pasar por una casilla atacada ni quedarse en ella. Quizá puedas enrocar más tarde.
interview-allowed = ¡Puedes enrocar! Mueve primero el rey dos casillas, y luego pasa la torre por encima de él. No importa si la torre está atacada, ni si tu rey estuvo en jaque antes.
