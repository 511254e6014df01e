misconception-wrong-landing =
    .truth = Король идёт на два поля, а ладья встаёт на поле, через которое он прошёл.
    .belief = Ставит короля или ладью не на то поле

misconception-king-return-restores =
    .truth = Король уже ходил? Рокировать нельзя, даже если он вернулся.
    .belief = Считает, что вернувшийся король может рокировать

misconception-rook-return-restores =
    .truth = Рокировать можно только с ладьёй, которая ни разу не ходила.
    .belief = Считает, что годится любая ладья в углу

misconception-one-rook-ends-both =
    .truth = Если ходила одна ладья, можно рокировать с другой.
    .belief = Считает, что ход одной ладьи лишает обеих рокировок

misconception-only-kings-path =
    .truth = Все поля между королём и ладьёй должны быть свободны.
    .belief = Считает, что свободен должен быть только путь короля

misconception-out-of-check-allowed =
    .truth = Из-под шаха рокировать нельзя.
    .belief = Считает, что можно рокировать из-под шаха

misconception-through-check-allowed =
    .truth = Королю нельзя идти через битое поле.
    .belief = Считает, что королю можно идти через битое поле

misconception-into-check-allowed =
    .truth = Королю нельзя вставать под шах.
    .belief = Не замечает шаха на конечном поле

misconception-pinned-cannot-attack =
    .truth = Связанная фигура всё равно атакует.
    .belief = Считает, что связанная фигура не атакует

misconception-attacked-rook-forbids =
    .truth = Рокировать можно, даже если ладья под боем.
    .belief = Считает, что атака на ладью запрещает рокировку

misconception-attacked-rook-path-forbids =
    .truth = Ладье можно идти через битое поле.
    .belief = Считает, что атака на b1 или b8 запрещает рокировку

misconception-earlier-check-forbids =
    .truth = Прошлый шах не мешает рокировке.
    .belief = Считает, что прошлый шах запрещает рокировку

misconception-mixes-notation =
    .truth = O-O — короткая рокировка, а O-O-O — длинная.
    .belief = Путает O-O и O-O-O

misconception-misreads-board =
    .truth = Смотри на каждую чужую фигуру: маленький сдвиг может изменить ответ.
    .belief = Неверно видит, какие поля под боем

misconception-rook-first-allowed =
    .truth = Сначала берись за короля. Тронешь сначала ладью — можешь остаться без рокировки.
    .belief = Считает, что можно сначала тронуть ладью

misconception-illegal-castle-binds-nothing =
    .truth = После невозможной рокировки нужно ходить королём, если у него есть ход.
    .belief = Считает, что невозможная рокировка ни к чему не обязывает

misconception-diagram-is-position =
    .truth = Позиция повторяется, только если права на рокировку те же.
    .belief = Не учитывает права на рокировку при повторении

misconception-cannot-be-prevented =
    .truth = Рокировке можно помешать, если атаковать путь короля.
    .belief = Не видит, как помешать рокировке

misconception-cannot-give-check =
    .truth = Рокировкой можно дать шах и даже мат.
    .belief = Считает, что рокировкой нельзя дать шах

misconception-always-modern =
    .truth = В другие времена и в других краях особый ход короля был другим.
    .belief = Считает, что правило всегда было нынешним

misconception-home-squares-in-960 =
    .truth = В Chess960 король и ладья рокируют с тех полей, где начали игру.
    .belief = Считает, что в Chess960 нужны обычные начальные поля

misconception-always-assumed =
    .truth = В задаче рокировать нельзя, если можно доказать, что право потеряно.
    .belief = Считает, что в задаче рокировать можно всегда
