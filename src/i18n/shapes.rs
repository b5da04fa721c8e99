use loshu_sudoku::{Digit, HouseKind, ShapeKind};

use super::Language;

messages! {
    shape_label => "Shape", "Вид";
    classic => "Classic 9×9", "Классика 9×9";
    diagonal => "Diagonal", "Диагональное";
    jigsaw => "Jigsaw", "Фигурное";
    latin => "Latin square", "Латинский квадрат";
    box_rules => "Fill the grid so that no row, column or box repeats a digit.",
        "Заполните поле так, чтобы цифры не повторялись ни в строке, ни в столбце, ни в блоке.";
    sixteen_rules => "Each row, column and box holds 1 to 9 and A to G, once each.",
        "В каждой строке, столбце и блоке стоят цифры 1–9 и буквы A–G, по одному разу.";
    diagonal_rules => "No row, column, box or long diagonal may repeat a digit.",
        "Цифры не должны повторяться в строках, столбцах, блоках и на двух диагоналях.";
    jigsaw_rules => "No row, column or outlined region may repeat a digit.",
        "Цифры не должны повторяться в строках, столбцах и обведённых областях.";
    latin_rules => "Each row and each column holds the letters A to G, once each.",
        "В каждой строке и каждом столбце стоят буквы A–G, по одному разу.";
    in_this_row => "this row", "этой строке";
    in_this_column => "this column", "этом столбце";
    in_this_box => "this box", "этом блоке";
    in_this_region => "this region", "этой области";
    in_this_diagonal => "this diagonal", "этой диагонали";
    already_in(digit: Digit, house: &str) => "{digit} is already in {house}.", "В {house} уже есть {digit}.";
    on_diagonal(number: usize) => "diagonal {number}", "диагональ {number}";
    in_region(number: usize) => "region {number}", "область {number}";
    letter_keys => "A … G=Enter a letter; with Shift, note it. B, C and F have no other use here",
        "A … G=Поставить букву; с Shift — заметку. У B, C и F здесь нет других значений";
}

impl Language {
    pub fn shape(self, shape: ShapeKind) -> &'static str {
        match shape {
            ShapeKind::Four => "4×4",
            ShapeKind::Six => "6×6",
            ShapeKind::Sixteen => "16×16",
            ShapeKind::Diagonal => self.diagonal(),
            ShapeKind::Jigsaw => self.jigsaw(),
            ShapeKind::Latin => self.latin(),
            _ => self.classic(),
        }
    }

    /// Each shape's name in links, and its title.
    pub fn shapes(self) -> Vec<(&'static str, &'static str)> {
        ShapeKind::ALL.iter().map(|&shape| (shape.name(), self.shape(shape))).collect()
    }

    pub fn rules(self, shape: ShapeKind) -> &'static str {
        match shape {
            ShapeKind::Sixteen => self.sixteen_rules(),
            ShapeKind::Diagonal => self.diagonal_rules(),
            ShapeKind::Jigsaw => self.jigsaw_rules(),
            ShapeKind::Latin => self.latin_rules(),
            _ => self.box_rules(),
        }
    }

    pub fn already_there(self, shape: ShapeKind, house: HouseKind, digit: Digit) -> String {
        let house = match house {
            HouseKind::Row => self.in_this_row(),
            HouseKind::Column => self.in_this_column(),
            HouseKind::Box if shape == ShapeKind::Jigsaw => self.in_this_region(),
            HouseKind::Box => self.in_this_box(),
            HouseKind::Diagonal => self.in_this_diagonal(),
        };
        self.already_in(digit, house)
    }
}
