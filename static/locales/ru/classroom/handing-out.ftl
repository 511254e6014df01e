set-is-empty = Набор пуст.
back-to-write = Перейдите на вкладку «Создать».
on-a-screen = На экране
about-slides = { $count } { $count ->
        [one] слайд
        [few] слайда
        [many] слайдов
       *[other] слайда
    }. Клавиши со стрелками или пульт открывают каждый ответ по шагам, а на доске можно рисовать.
present = Показать
on-paper = На бумаге
about-paper = По шесть диаграмм на странице A4 или Letter. В ответах перечислены все верные решения.
print-worksheet = Печать заданий
print-key = Печать ответов
pass-mark = Порог зачёта, %
online = Онлайн
try-as-pupil = Пройти как ученик
more-ways = Встроить или отправить один пункт
without-network = Без сети
about-offline = Один файл, который запускается с флешки.
with-present = Добавить кнопку «Показать», которая открывает ответы
save-for-offline = Сохранить офлайн
in-an-lms = На учебной платформе
about-lms = Пакет SCORM 1.2, который передаёт каждый ответ и итоговый балл.
export-for-lms = Экспорт для LMS
export-waiting = Загрузка проигрывателя…
export-saved = Сохранён файл { $name }.
close = Закрыть

presentation = Презентация
question-numbered = Вопрос { $number }
stop-of = { $number } из { $total }
draw-arrow = Стрелка
wipe = Стереть
try-moves = Ходить
how-to-draw = Проведите, чтобы нарисовать стрелку. Нажмите, чтобы нарисовать кружок.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Ответ: { NAME($answers, list: "or") }.
the-line = Ответ: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Скачать SVG
save-png = Скачать PNG
no-diagram = Нет диаграммы для сохранения.
no-png = Этот браузер не может создать PNG. Скачайте SVG.
picture-credit = Сделано в Castling Lab. Фигуры: Colin M. L. Burnett, GPL-2.0-or-later.

worksheet = Рокировка: рабочий лист
answer-key = Ответы
pupil-name = Имя:
page-of = Страница { $number } из { $total }
draw-the-move = Нарисуй стрелку для каждой фигуры, которая ходит.

share-what = Что
whole-set = Весь набор
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = Эта страница запущена на вашем компьютере, поэтому её ссылки откроются только здесь. Откройте её на общедоступном сайте или сохраните набор офлайн.
share-link = Ссылка
    .copy = Копировать ссылку
share-frame = Фрейм — для школьных сайтов, которые удаляют скрипты
    .copy = Копировать фрейм
share-script = Скрипт — для вашего сайта
    .copy = Копировать скрипт
copy-by-hand = Текст выделен. Его можно скопировать через Ctrl+C или меню.
qr-code = QR-код ссылки
too-long-for-qr-code = Ссылка слишком длинна для QR-кода. Выберите меньше пунктов или отправьте саму ссылку.
show-code = Код на весь экран
with-class-list = Добавить в ссылку список класса, чтобы ученики выбирали своё имя
code-too-dense = Код слишком плотный, издалека его не отсканировать. Отправьте ссылку или нажмите ниже «Сохранить офлайн».
link-too-long = Символов в ссылке: { $letters }. Google Classroom принимает не больше { $most }, а QR-код такой длинной ссылки трудно отсканировать. Нажмите ниже «Сохранить офлайн» и раздайте файл.
moves-so-far = Ходы: { MOVE($moves) }
write-the-line = Запиши { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    } и ответы соперника между ними.
first-try-counts = В каждом вопросе засчитывается только первая попытка.
pupils-language = Язык для учеников
