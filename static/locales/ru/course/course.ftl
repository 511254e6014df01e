part-rule = Правило
part-at-the-board = За доской
part-beyond = Для любознательных

course = Курс рокировки
contents = Содержание
step-of = Шаг { $number } из { $total }
answers = Ответы
feedback = Разбор ответа
clue-of = Улика { $number } из { $total }
previous-clue = Предыдущая улика
next-clue = Следующая улика
check = Проверить
next = Дальше
skip = Пропустить
back = Назад
show-me = Покажи
read-aloud = Читать вслух
sounds = Звуки
your-name = Твоё имя
start-with = Начать: { $lesson }
continue-with = Продолжить: { $lesson }
hint = Подсказка: { $hint }

lesson-done = Урок пройден!
course-done = Весь курс пройден!
lesson-end = Это был последний шаг.
first-try = Верно с первой попытки: { $correct } из { $total }.
steps-solved = Решено шагов: { $done } из { $total }.
lessons-done = Пройдено уроков: { $done } из { $total }
remember = Запомни
do-skipped = Дорешать
next-lesson = Следующий урок: { $lesson }
start-again = Начать заново

clear-progress = Стереть успехи
really-clear = Стереть навсегда?
yes-clear = Да, стереть
keep-progress = Нет, оставить
not-saved = Здесь твои успехи не сохранятся, но можно продолжать.
unknown-topic = Урока «{ $topic }» нет. Можно указать { NAME($known, list: "or") }.

to-path = Первые шаги, для детей: { $done }/{ $total }
map = Карта
map-step = Доска { $number }
map-step-won = Доска { $number }, со звездой
stars-won = Твои звёзды: { $done } из { $total }.
go-on = Дальше
to-certificate = Моя грамота
path-done = Получилось! Все звёзды твои.
certificate = Грамота
certificate-deed = Я умею делать рокировку!
certificate-rule = Король и ладья не ходили. Путь свободен. Нельзя из-под шаха, через битое поле и под шах.
print-certificate = Печать

lesson-file-line = { $file }, строка { $line }:

real-game = Рокировка в настоящей партии
level-numbered = Уровень { $level }
level-of-opponent = Уровень компьютера
play-as = Играть { NAME($side, form: "ins") }
about-levels = На уровне 1 компьютер добрый. На уровнях 2 и 3 он старается помешать твоей рокировке.

someone-else = Это не я
i-am-not = Я не { $name }
who-are-you = Кто ты?
another-name = Другое имя
nameless-pupil = Ученик { $number }
pupil-done = Готово
mend-name = Исправить написание
