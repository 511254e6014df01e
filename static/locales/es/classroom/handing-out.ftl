set-is-empty = La serie está vacía.
back-to-write = Ve a «Crear».
on-a-screen = En pantalla
about-slides = { $count ->
        [one] { $count } diapositiva.
       *[other] { $count } diapositivas.
    } Las flechas del teclado o un control de presentaciones muestran cada respuesta paso a paso, y puedes dibujar en el tablero.
present = Presentar
on-paper = En papel
about-paper = Seis diagramas por página, en A4 o carta. Las soluciones incluyen todas las respuestas correctas.
print-worksheet = Imprimir ficha
print-key = Imprimir soluciones
pass-mark = Para aprobar, %
online = En línea
try-as-pupil = Probar como alumno
more-ways = Insertarla, o compartir un elemento
without-network = Sin conexión
about-offline = Un solo archivo, que funciona desde una memoria USB.
with-present = Añadir un botón «Presentar», que muestra las respuestas
save-for-offline = Guardar sin conexión
in-an-lms = En una plataforma educativa
about-lms = Un paquete SCORM 1.2, que informa de cada respuesta y de la puntuación.
export-for-lms = Exportar para LMS
export-waiting = Descargando el reproductor…
export-saved = Se guardó { $name }.
close = Cerrar

presentation = Presentación
question-numbered = Pregunta { $number }
stop-of = { $number } de { $total }
draw-arrow = Flecha
wipe = Borrar
try-moves = Mover piezas
how-to-draw = Arrastra para dibujar una flecha. Toca para dibujar un círculo.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Respuesta: { NAME($answers, list: "or") }.
the-line = Respuesta: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Guardar SVG
save-png = Guardar PNG
no-diagram = No hay ningún diagrama que guardar.
no-png = Este navegador no puede crear un PNG. Guarda el SVG.
picture-credit = Hecho con Castling Lab. Piezas de Colin M. L. Burnett, GPL-2.0-or-later.

worksheet = Ficha de enroque
answer-key = Soluciones
pupil-name = Nombre:
page-of = Página { $number } de { $total }
draw-the-move = Dibuja una flecha por cada pieza que se mueve.

share-what = Qué
whole-set = Toda la serie
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = Esta página funciona en tu propio equipo, así que sus enlaces solo se abren aquí. Úsala en un sitio público, o guarda la serie para usarla sin conexión.
share-link = Enlace
    .copy = Copiar enlace
share-frame = Marco, para sitios escolares que quitan los scripts
    .copy = Copiar marco
share-script = Script, para tu propio sitio
    .copy = Copiar script
copy-by-hand = Está seleccionado. Cópialo con Ctrl+C o desde el menú.
qr-code = Código QR del enlace
too-long-for-qr-code = Este enlace es demasiado largo para un código QR. Comparte menos elementos, o envía el enlace.
show-code = Código a pantalla completa
with-class-list = Incluir la lista de la clase en el enlace, para que los alumnos toquen su nombre
code-too-dense = Este código es demasiado denso para escanearlo desde el fondo del aula. Envía el enlace, o usa «Guardar sin conexión», más abajo.
link-too-long = Este enlace tiene { $letters } caracteres. Google Classroom admite { $most }, y el código del enlace es difícil de escanear. Usa «Guardar sin conexión», más abajo, y reparte el archivo.
moves-so-far = Jugadas: { MOVE($moves) }
write-the-line = { $count ->
        [one] Escribe { $count } jugada.
       *[other] Escribe { $count } jugadas, con las respuestas del rival entre ellas.
    }
first-try-counts = Solo cuenta tu primer intento en cada pregunta.
pupils-language = Idioma de los alumnos
