use loshu_sudoku::{Candidate, Mistake, Position};

use crate::words::Words;
use crate::{Explanation, Language, Picture};

/// A slip of the player's, in the same three depths as a step.
pub fn explain_mistake(mistake: Mistake, position: &Position, language: Language) -> Explanation {
    let (Mistake::WrongDigit(candidate) | Mistake::LostCandidate(candidate)) = mistake;
    let Candidate { cell, digit } = candidate;
    let place = Words { language, position }.spelled(cell);
    let picture = Picture { cells: cell.into(), ..Picture::default() };
    let (title, sentence) = match mistake {
        Mistake::WrongDigit(_) => (
            language.pick("Wrong digit", "Неверная цифра"),
            say!(
                language,
                "The {digit} in {place} is not part of the solution. Erase it.",
                "Цифра {digit} в этой клетке ({place}) не входит в решение. Сотрите её.",
            ),
        ),
        Mistake::LostCandidate(_) => (
            language.pick("A note is missing", "Потерян кандидат"),
            say!(
                language,
                "The notes in {place} have lost the true digit. Put back the candidates that the board allows there.",
                "В заметках этой клетки ({place}) нет верной цифры. Верните кандидатов, которых допускает поле.",
            ),
        ),
    };
    let nudge = match mistake {
        Mistake::WrongDigit(_) => say!(
            language,
            "First, there is a mistake in {place}.",
            "Сначала исправьте ошибку: {place}."
        ),
        Mistake::LostCandidate(_) => say!(
            language,
            "First, the notes in {place} are incomplete.",
            "Сначала дополните заметки: {place}."
        ),
    };
    Explanation {
        nudge,
        focus: cell.into(),
        title: title.to_owned(),
        sentence,
        details: Vec::new(),
        picture,
    }
    .in_terms_of(position)
}
