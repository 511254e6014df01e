untitled-set = Enroque
part-of = Parte { $number } de { $total }
previous-part = Parte anterior
next-part = Parte siguiente
nothing-to-play = Esta serie está vacía.
lms-absent = No se encontró ninguna plataforma educativa, así que tu resultado no le llegará automáticamente a tu profe. Aun así, puedes hacerlo todo aquí y entregar el código de resultado.
lms-failing = La plataforma educativa no está guardando tu trabajo. Sigue, y entrega el código de resultado por si acaso.
lms-review = Esto es un repaso, así que nada de lo que hagas aquí cambia tu resultado.
lms-has-it = Tu resultado va a la plataforma educativa. Si tu profe no lo ve allí, entrégalo aquí abajo.
export-needs-script = Castling Lab necesita JavaScript.
export-notices = Castling Lab: licencia y créditos

to-summary = Mis resultados
against-pass-mark = Eso es un { $percent } %. Se aprueba con un { $pass_mark } %.
parts-to-do = { $count ->
        [one] Aún falta { $count } parte.
       *[other] Aún faltan { $count } partes.
    }
all-done = Has hecho todas las partes.
all-done-and-passed = Has hecho todas las partes y has aprobado. ¡Muy bien!
all-done-below-mark = Has hecho todas las partes. Empieza de nuevo para aprobar.
do-the-rest = Hacer el resto
part-done = Hecha
part-not-done = Sin hacer
hand-it-in = Entregar
name-first = Escribe tu nombre, y tu entrega aparecerá aquí.
how-to-hand-in = Copia esto y envíaselo a tu profe, o deja que lo escanee.
hand-in-qr-code = Código QR de la entrega
hand-in-too-long = Es demasiado largo para escanearlo. Cópialo, por favor.
short-code = En papel, escribe tu nombre y este código:
really-start-again = ¿Borrar tus respuestas y empezar de nuevo?

for-the-teacher = Para tu profe
code-holds = Este código tiene los resultados de { NAME($names, list: "commas") }.
forget-everybody = Borrar datos de alumnos
really-forget-everybody = ¿Borrar los nombres y las respuestas de todos los alumnos, en todas las series?

not-a-set = Esto no es una serie de Castling Lab.
set-too-large = La serie supera el límite de 1 MB.
set-cut-short = La serie está dañada: termina antes de tiempo.
set-damaged = La serie está dañada en la línea { $line }, columna { $column }.
set-is-newer = La serie es de la versión { $version }, y necesita un Castling Lab más reciente.
too-many-items = Una serie puede tener 200 elementos como máximo, y esta tiene { $count }.
in-item = Elemento { $number }:
no-such-lesson = No hay ninguna lección llamada «{ $topic }».
bad-quiz-count = Un test debe tener de 1 a 200 preguntas.
link-damaged = Este enlace se cortó o cambió por el camino. Pídelo otra vez y cópialo entero.
confirm-yes = Sí
