ready-plans = Planes de clase preparados
print-plan = Imprimir plan
plan-opened = El plan tiene tres series: diapositivas, ficha y tarea. Elige entre ellas en «Tus series».
slides-of = { $plan }: diapositivas
worksheet-of = { $plan }: ficha
homework-of = { $plan }: tarea

plan-first-lesson = Una primera clase
    .about = Cómo se enroca, y las cinco cosas que lo impiden.
    .ages = De 7 a 10 años, 40 minutos.
    .timetable =
        5 minutos, las tres primeras diapositivas. Di: «El rey da dos pasos, y la torre salta por encima». Pide a dos niños que lo representen.
        10 minutos, las demás diapositivas. Pregunta: «¿Pueden enrocar las blancas? Que levante la mano quien diga A. Ahora, quien diga B». Anota las respuestas en la pantalla, y luego muestra la solución.
        12 minutos con tableros reales, en parejas, solo con reyes y torres. Enrocan a cada lado. Luego uno coloca un alfil para impedirlo, y el otro dice por qué no está permitido.
        10 minutos con la ficha, o con la serie de tarea en las tabletas.
        3 minutos: todos repiten a coro las tres frases de abajo.
    .opening =
        El enroque es la única jugada en la que mueves dos piezas tuyas a la vez.
        Hoy: cómo se hace y cuándo no está permitido.
    .closing =
        El rey se mueve dos casillas, y la torre salta por encima de él.
        El rey y la torre no deben haberse movido, y el camino debe estar libre.
        El rey no puede estar en jaque, pasar por jaque ni quedar en jaque.

plan-tournament-rules = Reglas de torneo
    .about = Pieza tocada, el árbitro, la planilla y la repetición.
    .ages = Desde los 10 años, 45 minutos.
    .timetable =
        15 minutos, las diapositivas. Pregunta en cada una: «Eres el árbitro. ¿Qué debe hacer este jugador?».
        15 minutos con tableros reales, en grupos de tres. Uno enroca mal a propósito, otro reclama y el tercero decide como árbitro. Luego cambian de papel.
        12 minutos con la ficha.
        3 minutos: todos repiten a coro las tres frases de abajo.
    .opening =
        En un tablero real, tu mano importa tanto como tu jugada.
        Hoy: cómo enrocar sin que ningún árbitro pueda objetar nada.
    .closing =
        Primero el rey y luego la torre, con una sola mano.
        Para acomodar una pieza, di antes «compongo».
        Si tienes dudas, detén el reloj y llama al árbitro.

plan-history = La historia del enroque
    .about = Del salto del rey a la regla de hoy.
    .ages = Desde los 11 años, 45 minutos.
    .timetable =
        15 minutos, las diapositivas. Pregunta en cada una: «¿Adónde puede ir el rey, y en qué se diferencia de la regla de hoy?».
        15 minutos con tableros reales, en parejas. Hacen diez jugadas con una regla de las diapositivas, y luego diez con la de hoy. ¿Cuál protege mejor al rey?
        12 minutos con la ficha.
        3 minutos: repasa las frases de abajo.
    .opening =
        El enroque es más joven que el ajedrez.
        Hoy: la jugada especial del rey en otras épocas y lugares. Varias de estas reglas son reconstrucciones a partir de pistas antiguas.
    .closing =
        Primero el rey saltaba solo. Después se le unió la torre.
        La regla de hoy tiene unos cuatrocientos años.

first-lesson-question = ¿Pueden enrocar las blancas?
first-lesson_short = El rey y la torre están en casa.
    .then = El rey da dos pasos. ¡La torre salta por encima!
first-lesson_long = Ahora la torre está al otro lado.
    .then = Otra vez dos pasos, y la torre salta por encima.
first-lesson_blocked = El caballo sigue en casa.
    .then = El camino tiene que estar libre.
first-lesson_king-moved = El rey salió y volvió.
    .then = Si el rey ya se movió, nunca más puede enrocar.
first-lesson_rook-moved = La torre salió y volvió.
    .then = Si una torre ya se movió, no puede enrocar.
first-lesson_in-check = Aquí viene un alfil negro.
    .then = Nunca enroques si estás en jaque.
first-lesson_through = ¿Adónde mira ahora el alfil?
    .then = El rey no puede pasar por donde hay peligro.
first-lesson_into = ¿Y adónde mira ahora?
    .then = El rey no puede quedar en peligro.
first-lesson_rook-attacked = El alfil ataca a la torre.
    .then = Solo el rey tiene que estar a salvo.
