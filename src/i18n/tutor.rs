use loshu_sudoku::{Cell, Digit};

messages! {
    hint => "Hint", "Подсказка";
    close_hint => "Close the hint", "Закрыть подсказку";
    name_it => "Name the method", "Какой приём?";
    show_it => "Show me", "Показать";
    apply => "Apply", "Применить";
    line_by_line => "Line by line", "По шагам";
    strike(digit: Digit) => "strike {digit}", "вычеркнуть {digit}";
    put(digit: Digit) => "place {digit}", "поставить {digit}";
    look_here => "look here", "смотрите сюда";

    walk_through => "Walk through the solution", "Разбор решения";
    back_to_game => "Back to the game", "К игре";
    no_steps => "Nothing follows from this puzzle.", "В этой головоломке нечего разбирать.";
    steps_found(count: u64) => "steps: {count}", "шагов: {count}";

    learn => "Learn", "Приёмы";
    techniques => "All techniques", "Все приёмы";
    practise => "Practise", "Потренироваться";
    another_position => "Another position", "Другая позиция";
    task_place =>
        "Find a digit that this technique places. Pick its cell, then the digit.",
        "Найдите цифру, которую ставит этот приём. Выберите клетку, затем цифру.";
    task_strike =>
        "Find the candidates that this technique removes. Pick a cell, then the digit to strike.",
        "Найдите кандидатов, которых убирает этот приём. Выберите клетку, затем цифру, чтобы вычеркнуть её.";
    check_answer => "Check", "Проверить";
    show_answer => "Show the answer", "Показать ответ";
    right_answer => "Right!", "Верно!";
    unproved(digit: Digit, cell: Cell) =>
        "You are right about {digit} in {cell}, but this technique doesn’t show it.",
        "Насчёт {digit} в {cell} вы правы, но это следует из другого приёма.";
    wrongly_placed(digit: Digit, cell: Cell) => "No, {cell} is not {digit}.", "Нет, в {cell} стоит не {digit}.";
    wrongly_struck(digit: Digit, cell: Cell) =>
        "No, {digit} can’t be removed from {cell}.", "Нет, {digit} из {cell} вычёркивать нельзя.";
}
