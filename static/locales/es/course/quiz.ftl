quiz = Test de enroque
question-of = Pregunta { $number } de { $total }
follow-up = Pregunta extra, sin puntos
practice = Práctica extra
see-result = Ver mi resultado
to-result = Volver al resultado
new-quiz = Otro test

score = Acertaste { $correct } de { $total }.
to-review = Para repasar
undecided = Aún no está claro
mastered = Dominado
not-asked = No se preguntó esta vez
nothing-to-review = No hay nada que repasar. ¡Muy bien!
nothing-to-review-so-far = De lo que se preguntó, no hay nada que repasar.
start-from-the-start = Estas respuestas aún no muestran lo que sabes. Lo mejor es empezar por los primeros pasos.
follow-up-offer = Cualquiera puede equivocarse. Unas preguntas más mostrarán lo que sabes de verdad. No cambian tu puntuación.
follow-up-accept = Pregúntame
follow-up-decline = No, gracias
follow-up-later = Averígualo con unas preguntas
practise = Practicar esto
lesson-link = Lección: { $lesson }
for-teacher = Mostrar un código para mi profe
copy = Copiar
copied = Copiado
copy-failed = Esta página no puede copiar. Anota el código o cópialo tú.

bad-count = count es «{ $value }», pero debe ser un número entero de 1 a 200.
too-many-questions = Un test puede tener 200 preguntas como máximo, y este tiene { $count }.
question-left-out = Se omitió la pregunta { $number }.
question-without-position = La pregunta no tiene posición. Ponle un fen, un pgn o la partida como texto.

review = Repaso del enroque
due-today = Para repasar hoy: { $count }
nothing-due = Hoy no hay nada que repasar.
nothing-learnt-yet = Haz primero una lección o un test. Luego repasarás aquí sus ideas.
next-review = { $count ->
        [1] Tu próximo repaso es mañana.
       *[other] Tu próximo repaso es dentro de { $count } días.
    }
add-to-calendar = Añadir a mi calendario
weak-spots = Practicar lo que me cuesta
easy-quiz = Hacer el test fácil
needs-practice = Falta práctica
right-this-time = Bien esta vez
minutes = { $count } min
pause = Pausa
