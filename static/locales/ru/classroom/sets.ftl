untitled-set = Рокировка
part-of = Часть { $number } из { $total }
previous-part = Предыдущая часть
next-part = Следующая часть
nothing-to-play = Этот набор пуст.
lms-absent = Учебная платформа не найдена, поэтому результат сам к учителю не попадёт. Ты всё равно можешь всё выполнить и сдать код результата.
lms-failing = Учебная платформа не сохраняет твою работу. Продолжай и на всякий случай сдай код результата.
lms-review = Это просмотр, поэтому твой результат здесь не изменится.
lms-has-it = Твой результат уходит на учебную платформу. Если учитель его там не увидит, сдай его ниже.
export-needs-script = Для Castling Lab нужен JavaScript.
export-notices = Castling Lab: лицензия и авторы

to-summary = Мои итоги
against-pass-mark = Это { $percent }%. Для зачёта нужно { $pass_mark }%.
parts-to-do = { $count ->
        [one] Осталась { $count } часть.
        [few] Осталось { $count } части.
        [many] Осталось { $count } частей.
       *[other] Осталось { $count } части.
    }
all-done = Все части выполнены.
all-done-and-passed = Все части выполнены, зачёт получен. Молодец!
all-done-below-mark = Все части выполнены. Начни заново, чтобы получить зачёт.
do-the-rest = Доделать
part-done = Готово
part-not-done = Не готово
hand-it-in = Сдать работу
name-first = Напиши своё имя, и здесь появится твой отчёт.
how-to-hand-in = Скопируй это и отправь учителю или дай отсканировать.
hand-in-qr-code = QR-код отчёта
hand-in-too-long = Отчёт слишком длинный для сканирования. Скопируй его.
short-code = На бумаге напиши своё имя и этот код:
really-start-again = Стереть твои ответы и начать заново?

for-the-teacher = Для учителя
code-holds = Чьи результаты в этом коде: { NAME($names, list: "commas") }.
forget-everybody = Очистить устройство
really-forget-everybody = Стереть имена и ответы всех учеников во всех наборах?

not-a-set = Это не набор Castling Lab.
set-too-large = Набор больше допустимого 1 МБ.
set-cut-short = Набор повреждён: он обрывается раньше времени.
set-damaged = Набор повреждён: строка { $line }, столбец { $column }.
set-is-newer = У набора версия { $version }, для него нужна более новая версия Castling Lab.
too-many-items = В наборе может быть не больше 200 пунктов, а в этом их { $count }.
in-item = Пункт { $number }:
no-such-lesson = Урока «{ $topic }» нет.
bad-quiz-count = В тесте должно быть от 1 до 200 вопросов.
link-damaged = Ссылка обрезана или изменилась по дороге. Нужно попросить её ещё раз и скопировать целиком.
confirm-yes = Да
