steps-of-work = Создать, показать, выдать, итоги
tab-write = Создать
tab-show = Показ
tab-give = Выдать
tab-results = Итоги

add-item = Добавить в набор
new-text = Текст
new-board = Доска для разбора
new-question = Вопрос о рокировке
new-lesson = Готовый урок
import-study = Импорт студии lichess, файла с партиями или набора по ссылке
import-help = Каждая глава или партия станет шагом, а интерактивная глава — заданием «Найти ход».
paste-study = Вставьте ссылку или PGN
import = Импорт
chapter-left-out = Пропущено: «{ $title }».
too-many-chapters = Здесь { $count } { $count ->
        [one] партия
        [few] партии
        [many] партий
       *[other] партии
    }, а в набор помещается { $most }. Чтобы взять одну из них, добавьте доску и выберите «Из партии».
steps-added = { $count ->
        [one] Добавлен { $count } шаг.
        [few] Добавлено { $count } шага.
        [many] Добавлено { $count } шагов.
       *[other] Добавлено { $count } шага.
    }

task = Что делают ученики
judged-tasks = Castling Lab находит ответ сам
task-read = Прочитать и разобрать
task-play = Найти ход
task-fact = Выбрать ответ
task-wings = Какая рокировка возможна?
task-can = Можно ли рокировать?
task-why = Почему нельзя?
task-right = Осталось ли право на рокировку?
task-castle = Сделать рокировку
task-try = Попробовать рокировать
task-mark-safe = Отметить поля, которые должны быть безопасны
task-mark-empty = Отметить поля, которые должны быть свободны
task-mark-attackers = Отметить атакующие фигуры
task-mark-blockers = Отметить фигуры на пути
task-mark-landing = Отметить, куда встанут фигуры
task-mark-destinations = Отметить, куда может пойти король
task-stop = Помешать рокировке
task-open = Подготовить рокировку
task-keep = Сохранить право на рокировку
task-mate = Поставить мат
task-draw = Можно ли потребовать ничью?
task-duty = Решение арбитра
task-as-in-lesson = Как в готовом уроке
which-castle = Какая рокировка
either-wing = Любая
which-code = Чьи правила
which-incident = Что произошло
step-title = Заголовок, если нужен
step-text = Текст для учеников. Каждая строка — абзац
step-ask = Вопрос своими словами
step-hint = Подсказка после ошибки
step-then = Сообщение в конце
step-options = Ответы. Отметьте верный
option-number = Ответ { $number }
option-is-the-right-one = Ответ { $number } верный
remove-option = Удалить ответ { $number }
add-option = Добавить ответ
duplicate = Дублировать
what-pupils-get = Что увидят ученики
ask-find-move = Найди ход за { NAME($side, form: "acc") }.

with-board = С доской
mode-position = Расставить
mode-game = Из партии
mode-draw = Стрелки и кружки
mode-record = Записать ответ
at-the-bottom = Внизу доски
side-to-move = Те, чей ход
pen-green = Зелёный
pen-red = Красный
pen-yellow = Жёлтый
pen-blue = Синий
record-first-move = Сделайте на доске верный ход.
record-more = Это ответ. Чтобы продлить вариант, сделайте ход за соперника и следующий ход.
record-wrong-move = Сделайте неверный ход и напишите ниже свой отклик на него.
record-other-reply = Другой ход здесь заменит остаток варианта.
take-back = Отменить последний ход
add-reply = Отклик на неверный ход
reply-to-move = Если { $number }-й ход ученика — { MOVE($san) }, сказать
word-on-move = После { MOVE($san) } на { $number }-м ходу сказать
also-right = Это тоже верно
remove-reply = Удалить ваш комментарий к { MOVE($san) }

not-ready = Не готово
item-not-ready = Пункт { $number } не готов.
item-unreadable = Этот пункт не удаётся прочитать. Он сохранён как есть, и ученики его не получат.
task-does-not-fit = Это задание не подходит к позиции. Выберите другое.
fault-no-text = Напишите текст.
fault-no-question = Напишите вопрос.
fault-few-options = Напишите хотя бы два ответа.
fault-no-right-option = Отметьте верный ответ.
fault-no-board = Для этого задания нужна доска.
fault-no-moves = Расставьте позицию. Затем выберите «Записать ответ» и сыграйте его.
fault-illegal-move = Записанный ход { MOVE($san) } в этой позиции невозможен. Запишите ответ заново.
fault-no-castle-to-rule-on = У стороны, чей ход, нет короля и ладьи, о которых мог бы судить арбитр.
fault-nothing-to-stop = Мешать нечему: эта рокировка невозможна после любого хода.
fault-no-answer = Castling Lab не находит здесь ответа. Измените позицию или задание.

copy-lesson = Скопировать шаги для правки
copy-lesson-help = Ученики получат урок как есть. Чтобы изменить текст или позиции, скопируйте его шаги в свой набор.
question-count = Вопросов
seed = Номер варианта
quiz-is-easy = Лёгкий: мало фигур, мало слов и нет записи ходов
seed-help = С одним номером варианта весь класс получит одни и те же вопросы. Без него у каждого будут свои.
choose-a-topic = Выберите хотя бы одну тему.

paste-game = Вставьте FEN или PGN либо перетащите сюда файл
open-game = Открыть файл .pgn или .fen
read-as = Читать как
read-as-implied = Определить по тексту
which-game = Партия
game-help = Перейдите к нужному ходу. С него начнётся шаг.
next-moment = Следующий важный момент
no-moments = Здесь нет ни рокировок, ни потери права на рокировку, ни атак, которые ей мешают.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = { $name } — не текстовый файл. Сохраните партии в PGN и откройте его.
file-not-fetched = Не удалось загрузить { $name } с этого сайта. Стоит проверить подключение и попробовать ещё раз.
set-opened = Открыт файл { $name }.
set-not-opened = Файл { $name } не открыт, ваш набор не изменился.
kept-set-unreadable = Набор, сохранённый в этом браузере, не открывается и оставлен как есть.
set-not-kept = Этот браузер не может сохранить наборы: { $sets }. Перед уходом нажмите «Сохранить» для каждого набора.
set-in-quotes = «{ $title }»

your-set = Ваш набор
your-sets = Ваши наборы
set-title = Название
title-example = Неделя 1
set-without-title = Набор { $number }, без названия
set-unreadable = Набор { $number }, не открывается
new-set = Новый набор
open-set = Открыть
save-backup = Резервная копия всего
open-backup = Открыть копию
no-backup = Резервной копии пока нет. Браузер может стереть ваши наборы и результаты.
last-backup = Последняя копия: { $day }
backup-restored = Данные из копии добавлены к вашим.
backup-damaged = Резервная копия повреждена или обрезана.
save-set = Сохранить
delete-set = Удалить набор
really-delete-set = Удалить этот набор и его результаты навсегда?
set-deleted = Набор удалён.
set-empty-help = Здесь пока пусто. Добавьте шаги, уроки и тесты в нужном порядке или откройте готовый план.
move-item-up = Переместить пункт { $number } выше
move-item-down = Переместить пункт { $number } ниже
remove-item = Удалить пункт { $number }
item-added = Добавлен пункт { $number }.
item-moved = Перемещён на место { $number }.
item-removed = Удалён пункт { $number }.
set-started = Создан новый набор.
undone = Отменено.

item-heading = { $number }. { $kind }
kind-question = Вопрос
kind-text = Текст
kind-unreadable = Нечитаемый пункт
kind-board = Доска
kind-lesson = Урок
kind-quiz = Тест
item-after = После { MOVE($san) }
item-to-move = Ход { NAME($side, form: "gen") }
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count } { $count ->
        [one] вопрос
        [few] вопроса
        [many] вопросов
       *[other] вопроса
    }: Правило
quiz-on-topics = { $count } { $count ->
        [one] вопрос
        [few] вопроса
        [many] вопросов
       *[other] вопроса
    }: { NAME($topics, list: "commas") }
quiz-on-many-topics = { $count } { $count ->
        [one] вопрос
        [few] вопроса
        [many] вопросов
       *[other] вопроса
    }: { $topics } { $topics ->
        [one] тема
        [few] темы
        [many] тем
       *[other] темы
    }
item-find-move = Найти ход: { $place }
