part-rule = La regla
part-at-the-board = Ante el tablero
part-beyond = Más allá

course = Curso de enroque
contents = Índice
step-of = Paso { $number } de { $total }
answers = Respuestas
feedback = Comentario
clue-of = Prueba: { $number } de { $total }
previous-clue = Indicio anterior
next-clue = Siguiente indicio
check = Comprobar
next = Seguir
skip = Omitir
back = Atrás
show-me = Muéstrame
read-aloud = Escuchar
sounds = Sonidos
your-name = Tu nombre
start-with = Empezar: { $lesson }
continue-with = Continuar: { $lesson }
hint = Pista: { $hint }

lesson-done = ¡Lección terminada!
course-done = ¡Has terminado todo el curso!
lesson-end = Ese era el último paso.
first-try = Acertaste { $correct } de { $total } al primer intento.
steps-solved = Pasos resueltos: { $done } de { $total }.
lessons-done = Lecciones terminadas: { $done } de { $total }
remember = Recuerda
do-skipped = Hacer los pasos omitidos
next-lesson = Siguiente lección: { $lesson }
start-again = Reiniciar

clear-progress = Borrar mi progreso
really-clear = ¿Borrarlo para siempre?
yes-clear = Sí, borrar
keep-progress = No, conservar
not-saved = Aquí no se puede guardar tu progreso, pero puedes seguir.
unknown-topic = No hay ninguna lección llamada «{ $topic }». Usa { NAME($known, list: "or") }.

to-path = Primeros pasos, para niños: { $done }/{ $total }
map = Mapa
map-step = Tablero { $number }
map-step-won = Tablero { $number }, con estrella
stars-won = Tienes { $done } de { $total } estrellas.
go-on = Seguir
to-certificate = Mi diploma
path-done = ¡Lo lograste! Tienes todas las estrellas.
certificate = Diploma
certificate-deed = ¡Ya sé enrocar!
certificate-rule = El rey y la torre no se han movido. El camino está libre. El rey no está en jaque, no pasa por jaque ni queda en jaque.
print-certificate = Imprimir

lesson-file-line = { $file }, línea { $line }:

real-game = Enroca en una partida real
level-numbered = Nivel { $level }
level-of-opponent = Nivel de la máquina
play-as = Con { NAME($side, form: "the") }
about-levels = En el nivel 1, la máquina es amable. En los niveles 2 y 3 intenta impedir que enroques.

someone-else = Soy otra persona
i-am-not = No soy { $name }
who-are-you = ¿Quién eres?
another-name = Otro nombre
nameless-pupil = Alumno { $number }
pupil-done = Hecha
mend-name = Corregir el nombre
