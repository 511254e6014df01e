steps-of-work = Crear, mostrar, dar, resultados
tab-write = Crear
tab-show = Mostrar
tab-give = Dar
tab-results = Resultados

add-item = Añadir a la serie
new-text = Texto
new-board = Tablero para explorar
new-question = Pregunta de enroque
new-lesson = Lección del curso
import-study = Importar un estudio de lichess, un archivo de partidas o el enlace de una serie
import-help = Cada capítulo o partida se convierte en un paso, y un capítulo interactivo, en «Buscar la jugada».
paste-study = Pega el enlace o el PGN
import = Importar
chapter-left-out = Se omitió «{ $title }».
too-many-chapters = Aquí hay { $count } { $count ->
        [one] partida
       *[other] partidas
    }, y en una serie hay lugar para { $most }. Para usar una sola, añade un tablero y elige «De una partida».
steps-added = { $count ->
        [one] Se añadió { $count } paso.
       *[other] Se añadieron { $count } pasos.
    }

task = Qué hacen los alumnos
judged-tasks = Castling Lab calcula la respuesta
task-read = Leer y explorar
task-play = Buscar la jugada
task-fact = Opción múltiple
task-wings = ¿Qué enroque pueden hacer?
task-can = ¿Pueden enrocar?
task-why = ¿Por qué no?
task-right = ¿Conservan el derecho al enroque?
task-castle = Enrocar
task-try = Intentar enrocar y ver qué pasa
task-mark-safe = Marcar las casillas que deben ser seguras
task-mark-empty = Marcar las casillas que deben estar vacías
task-mark-attackers = Marcar los atacantes
task-mark-blockers = Marcar las piezas que estorban
task-mark-landing = Marcar adónde llegan las piezas
task-mark-destinations = Marcar adónde puede ir el rey
task-stop = Impedir el enroque
task-open = Preparar el enroque
task-keep = Conservar el derecho al enroque
task-mate = Dar jaque mate
task-draw = ¿Se pueden reclamar tablas?
task-duty = La decisión del árbitro
task-as-in-lesson = Como en la lección del curso
which-castle = Qué enroque
either-wing = Cualquiera
which-code = Qué reglamento
which-incident = Qué pasó
step-title = Título, si quieres
step-text = Texto para tus alumnos. Cada línea es un párrafo
step-ask = La pregunta, con tus palabras
step-hint = Pista, tras un fallo
step-then = Mensaje final
step-options = Las respuestas. Marca la correcta
option-number = Respuesta { $number }
option-is-the-right-one = La respuesta { $number } es la correcta
remove-option = Quitar la respuesta { $number }
add-option = Añadir respuesta
duplicate = Duplicar
what-pupils-get = Lo que ven los alumnos
ask-find-move = Busca la jugada de { NAME($side, form: "the") }.

with-board = Con tablero
mode-position = Colocar
mode-game = De una partida
mode-draw = Flechas y círculos
mode-record = Grabar respuesta
at-the-bottom = Abajo
side-to-move = El bando que juega
pen-green = Verde
pen-red = Rojo
pen-yellow = Amarillo
pen-blue = Azul
record-first-move = Haz la jugada correcta en el tablero.
record-more = Esa es la respuesta. Para una línea más larga, haz la jugada del rival y la siguiente.
record-wrong-move = Haz una jugada equivocada, y escribe abajo tu comentario.
record-other-reply = Otra jugada aquí sustituye al resto de la línea.
take-back = Deshacer la última jugada
add-reply = Comentar una jugada errónea
reply-to-move = Si la jugada { $number } del alumno es { MOVE($san) }, decir
word-on-move = Tras { MOVE($san) } en la jugada { $number }, decir
also-right = También es correcta
remove-reply = Quitar tu comentario sobre { MOVE($san) }

not-ready = Sin terminar
item-not-ready = El elemento { $number } está sin terminar.
item-unreadable = Este elemento no se puede leer. Se conserva tal cual, y los alumnos no lo reciben.
task-does-not-fit = Este ejercicio no sirve para la posición. Elige otro.
fault-no-text = Escribe algún texto.
fault-no-question = Escribe la pregunta.
fault-few-options = Escribe al menos dos respuestas.
fault-no-right-option = Marca la respuesta correcta.
fault-no-board = Este ejercicio necesita un tablero.
fault-no-moves = Coloca la posición. Luego elige «Grabar respuesta» y juégala.
fault-illegal-move = La jugada grabada { MOVE($san) } no se puede hacer en esta posición. Graba la respuesta de nuevo.
fault-no-castle-to-rule-on = El bando que juega no tiene rey y torre sobre los que el árbitro pueda decidir.
fault-nothing-to-stop = No hay nada que impedir: ese enroque es imposible tras cualquier jugada.
fault-no-answer = Castling Lab no encuentra aquí respuesta a este ejercicio. Cambia la posición o el ejercicio.

copy-lesson = Copiar sus pasos para editarlos
copy-lesson-help = Los alumnos reciben la lección tal cual. Para cambiar sus textos o posiciones, copia sus pasos a tu serie.
question-count = Preguntas
seed = Número de sorteo
quiz-is-easy = Fácil: pocas piezas, pocas palabras y sin notación
seed-help = El mismo número da las mismas preguntas a toda la clase. Si lo dejas vacío, cada alumno recibe las suyas.
choose-a-topic = Elige al menos un tema.

paste-game = Pega un FEN o un PGN, o suelta aquí un archivo
open-game = Abrir un archivo .pgn o .fen
read-as = Leer como
read-as-implied = Deducirlo del texto
which-game = Partida
game-help = Ve a la jugada que quieras. El paso empieza ahí.
next-moment = Siguiente momento clave
no-moments = Aquí nadie enroca, nadie pierde el derecho al enroque y ningún ataque impide enrocar.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = { $name } no es un archivo de texto. Guarda las partidas en PGN y abre ese archivo.
file-not-fetched = No se pudo descargar { $name } de este sitio. Revisa la conexión y prueba otra vez.
set-opened = Se abrió { $name }.
set-not-opened = No se abrió { $name }, y tu serie sigue como estaba.
kept-set-unreadable = Una serie guardada en este navegador no se puede abrir, y se deja como está.
set-not-kept = Este navegador no puede conservar { $sets }. Usa «Guardar serie» con cada una antes de salir.
set-in-quotes = «{ $title }»

your-set = Tu serie
your-sets = Tus series
set-title = Título
title-example = Semana 1
set-without-title = Serie { $number }, sin título
set-unreadable = Serie { $number }, que no se puede abrir
new-set = Nueva serie
open-set = Abrir serie
save-backup = Guardar copia de todo
open-backup = Abrir copia
no-backup = Aún no hay copia de seguridad. El navegador puede borrar tus series y resultados.
last-backup = Última copia: { $day }
backup-restored = La copia se añadió a lo que ya tenías.
backup-damaged = La copia está dañada o incompleta.
save-set = Guardar serie
delete-set = Borrar serie
really-delete-set = ¿Borrar esta serie y sus resultados para siempre?
set-deleted = Se borró la serie.
set-empty-help = Aún no hay nada. Añade pasos, lecciones y tests en el orden en que quieras enseñarlos, o abre un plan preparado.
move-item-up = Subir el elemento { $number }
move-item-down = Bajar el elemento { $number }
remove-item = Quitar el elemento { $number }
item-added = Se añadió el elemento { $number }.
item-moved = Se movió al lugar { $number }.
item-removed = Se quitó el elemento { $number }.
set-started = Se creó una serie nueva.
undone = Deshecho.

item-heading = { $number }. { $kind }
kind-question = Pregunta
kind-text = Texto
kind-unreadable = Elemento ilegible
kind-board = Tablero
kind-lesson = Lección
kind-quiz = Test
item-after = Después de { MOVE($san) }
item-to-move = Juegan { NAME($side, form: "the") }
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count ->
        [one] { $count } pregunta: La regla
       *[other] { $count } preguntas: La regla
    }
quiz-on-topics = { $count ->
        [one] { $count } pregunta: { NAME($topics, list: "commas") }
       *[other] { $count } preguntas: { NAME($topics, list: "commas") }
    }
quiz-on-many-topics = { $count ->
        [one] { $count } pregunta: { $topics } temas
       *[other] { $count } preguntas: { $topics } temas
    }
item-find-move = Buscar la jugada: { $place }
