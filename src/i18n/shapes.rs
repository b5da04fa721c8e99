use loshu_sudoku::{Digit, ShapeKind};

use super::Language;

messages! {
    shape_label => "Shape", "Вид";
    classic => "Classic 9×9", "Классика 9×9";
    diagonal => "Diagonal", "Диагонали";
    jigsaw => "Jigsaw", "Фигурное";
    latin => "Latin square", "Латинский";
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
    box_houses => "row, column or box", "строке, столбце или блоке";
    diagonal_houses => "row, column, box or diagonal", "строке, столбце, блоке или диагонали";
    jigsaw_houses => "row, column or region", "строке, столбце или области";
    latin_houses => "row or column", "строке или столбце";
    already_in(digit: Digit, houses: &str) =>
        "{digit} is already in this {houses}.", "{digit} уже есть в этой {houses}.";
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

    pub fn already_there(self, shape: ShapeKind, digit: Digit) -> String {
        let houses = match shape {
            ShapeKind::Diagonal => self.diagonal_houses(),
            ShapeKind::Jigsaw => self.jigsaw_houses(),
            ShapeKind::Latin => self.latin_houses(),
            _ => self.box_houses(),
        };
        self.already_in(digit, houses)
    }
}
