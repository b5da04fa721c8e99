//! The opening of the Learn page.

use serde::{Deserialize, Serialize};

use crate::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

const ENGLISH: [&[&str]; 3] = [
    &[
        "The rules",
        "Fill the grid with the digits 1 to 9 so that no row, column or 3×3 box repeats a digit. A proper puzzle has exactly one solution, and reasoning alone reaches it.",
        "Start with the fullest row, column or box. Then follow the digit that is placed most often into the boxes that lack it. When that runs dry, write each cell’s candidates as notes, and whittle them down.",
    ],
    &[
        "Terms",
        "A house is a row, a column or a box. Cells that share a house see each other. r2c7 is the cell in row 2, column 7; boxes are numbered in reading order.",
        "Two candidates are strongly linked when one of them must be true, and weakly linked when both can’t be. Pictures draw a strong link as a solid arrow, and a weak one dashed.",
    ],
    &[
        "A short history",
        "The oldest ancestor is the Lo Shu, the Chinese 3×3 magic square. In the 18th century Leonhard Euler studied Latin squares: letters that never repeat in a row or column, with no boxes.",
        "The boxes came in 1979, in an American puzzle called Number Place. In the 1980s Maki Kaji gave it its name in Japan: su, number, and doku, single. In 2012 a computer search proved that 16 clues never suffice. Magazines now print other shapes beside the classic one.",
    ],
];

const RUSSIAN: [&[&str]; 3] = [
    &[
        "Правила",
        "Заполните поле цифрами от 1 до 9 так, чтобы ни в одной строке, столбце или блоке 3×3 они не повторялись. У правильной головоломки ровно одно решение, и до него можно дойти рассуждением.",
        "Начните с самой заполненной строки, столбца или блока. Затем возьмите наиболее решённое число и поищите ему место в блоках, где его нет. Когда это перестанет помогать, впишите кандидатов в заметки и сокращайте варианты.",
    ],
    &[
        "Обозначения",
        "Клетки одной строки, столбца или блока «видят» друг друга. Запись r2c7 означает строку 2, столбец 7; блоки нумеруются слева направо и сверху вниз.",
        "Связь двух кандидатов сильная, если один из них обязательно верен, и слабая, если они не могут быть верны оба. На рисунках сильная связь — сплошная стрелка, слабая — пунктирная.",
    ],
    &[
        "Немного истории",
        "Самый древний предок судоку — Ло Шу, китайский магический квадрат 3×3. В XVIII веке Леонард Эйлер изучал латинские квадраты: буквы в них не повторяются в строках и столбцах, а блоков нет.",
        "Блоки появились в 1979 году в американской головоломке Number Place. В 1980-х Маки Кадзи дал ей в Японии нынешнее имя: «су» — число, «доку» — единственный. В 2012 году компьютерный перебор доказал, что 16 исходных цифр никогда не достаточно. Сегодня журналы печатают и поля других форм.",
    ],
];

/// The rules, the words that explanations use, and a short history.
pub fn introduction(language: Language) -> Vec<Section> {
    let section = |texts: &[&str]| Section {
        heading: texts[0].to_owned(),
        paragraphs: texts[1..].iter().map(|&text| text.to_owned()).collect(),
    };
    language.pick(ENGLISH, RUSSIAN).map(section).into()
}
