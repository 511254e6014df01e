quiz = Тест по рокировке
question-of = Вопрос { $number } из { $total }
follow-up = Ещё вопрос, без баллов
practice = Тренировка
see-result = Результат
to-result = К результату
new-quiz = Новый тест

score = Верных ответов: { $correct } из { $total }.
to-review = Повторить
undecided = Пока неясно
mastered = Усвоено
not-asked = В этот раз не спрашивали
nothing-to-review = Повторять нечего. Молодец!
nothing-to-review-so-far = Из того, о чём спрашивали, повторять нечего.
start-from-the-start = По этим ответам пока не видно, что ты знаешь. Лучше всего начать с первых шагов.
follow-up-offer = Ошибиться может каждый. Ещё несколько вопросов покажут, что ты знаешь на самом деле. На баллы они не влияют.
follow-up-accept = Давай
follow-up-decline = Нет, спасибо
follow-up-later = Проверить себя
practise = Закрепить
lesson-link = Урок: { $lesson }
for-teacher = Показать код для учителя
copy = Копировать
copied = Скопировано
copy-failed = Скопировать не удалось. Запиши код или скопируй его вручную.

bad-count = Значение count — «{ $value }», а должно быть целым числом от 1 до 200.
too-many-questions = В тесте может быть не больше 200 вопросов, а в этом их { $count }.
question-left-out = Вопрос { $number } пропущен.
question-without-position = В вопросе нет позиции. Нужно указать fen или pgn либо записать партию как его текст.
review = Повторяем рокировку
due-today = Повторить сегодня: { $count }
nothing-due = Сегодня повторять нечего.
nothing-learnt-yet = Сначала пройди урок или тест. Его темы появятся здесь.
next-review = { $count ->
        [1] Повторим завтра.
        [one] Повторим через { $count } день.
        [few] Повторим через { $count } дня.
       *[other] Повторим через { $count } дней.
    }
add-to-calendar = Добавить в календарь
weak-spots = Подтянуть слабые места
easy-quiz = Пройти лёгкий тест
needs-practice = Нужна тренировка
right-this-time = В этот раз верно
minutes = { $count } мин
pause = Пауза
