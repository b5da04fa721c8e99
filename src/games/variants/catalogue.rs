use loshu_engine::{MakeVariant, SolveVariant};
use loshu_sudoku::{Grid, Verdict};
use loshu_task::Errand;
use loshu_variants::{Family, Playable, Puzzle, Reading, Search};

use super::Variants;
use crate::games::sudoku::catalogue::{grade_of, judge_by, level_of};
use crate::play::{Catalogue, Category, Judge, Level, Making};
use crate::words::{FaultWords, Words};

/// What the generator makes. A puzzle of another size is played as a mixture.
const SIZE: usize = 9;

/// The page itself solves a puzzle to count mistakes, and must not stall on a monster.
const MOST_GUESSES: u64 = 5000;

/// `None` is any other mixture of rules, which is never made to a level.
pub type Variant = Option<Family>;

pub fn variant_title(t: Words, variant: Variant) -> String {
    variant.map_or_else(|| t.variant_mixture().to_owned(), |family| t.say(&family.title()))
}

/// With zeros, because a messenger would cut trailing dots off the link.
pub fn link_form(puzzle: &Puzzle) -> String {
    puzzle.to_string().replace('.', "0")
}

impl Catalogue for Variants {
    type Puzzle = Playable;
    type Variant = Variant;

    const ADDRESS: &str = "#/variants";
    const USUAL_VARIANT: Variant = Some(Family::Killer);
    const USUAL_LEVEL: Level = Level::Novice;
    const TEXT_HAS_COMMAS: bool = true;
    const TEXT_HAS_SEMICOLONS: bool = true;

    fn variants() -> Vec<Variant> {
        Family::ALL.iter().copied().map(Some).chain([None]).collect()
    }

    fn levels(variant: Variant) -> Vec<Level> {
        variant.iter().flat_map(|family| family.levels()).copied().map(level_of).collect()
    }

    fn shape_name(variant: Variant) -> Option<&'static str> {
        variant.map(Family::name)
    }

    fn size(variant: Variant) -> Option<usize> {
        variant.map(|_| SIZE)
    }

    fn category_of(puzzle: &Playable, level: Option<Level>) -> Category<Variant> {
        let variant = Family::of(puzzle.puzzle());
        let is_usual = variant.is_some() && puzzle.puzzle().size() == SIZE;
        Category { variant, level: level.filter(|_| is_usual) }
    }

    /// `killer/hard`. A puzzle from outside has no level: `killer/`, or `/` for a mixture.
    fn stored_name(Category { variant, level }: Category<Variant>) -> Option<String> {
        Some(format!("{}/{}", variant.map_or("", Family::name), level.map_or("", Level::name)))
    }

    fn name(t: Words) -> &'static str {
        t.variants_title()
    }

    fn title(t: Words, Category { variant, level }: Category<Variant>) -> String {
        let name = variant_title(t, variant);
        level.map_or(name.clone(), |level| format!("{name} · {}", level.title(t)))
    }

    /// A text with drawings or a solution must be checked by the solver, so it is opened as a file is.
    fn read(t: Words, text: &str, _: Variant) -> Result<Playable, String> {
        let Some(reading) = loshu_variants::read(text) else {
            // A site's list may have plain Sudoku among its variants.
            let plain = text.trim().parse::<Grid>().map(|grid| Puzzle::from(&grid).into());
            return plain.map_err(|_| t.variant_unknown_form().to_owned());
        };
        let reading: Reading = reading.map_err(|error| t.sentence(error.message()))?;
        if reading.needs_checking() {
            return Err(t.variant_open_first().to_owned());
        }
        Ok(reading.puzzle.into())
    }

    fn flaw(t: Words, puzzle: &Playable) -> Making<Option<String>> {
        let clues = puzzle.grid().clone();
        let task = SolveVariant::briefly(puzzle.puzzle().clone());
        Making::Later(Errand::new(&task).map(move |verdict| {
            let is_improper = matches!(verdict, Verdict::None | Verdict::Multiple(..));
            is_improper.then(|| t.why_improper(&clues, &verdict))
        }))
    }

    fn judge(puzzle: &Playable) -> Option<Judge> {
        // Only a proper puzzle is played to the end, so the first solution is the only one.
        let solution = Search::first(puzzle.puzzle(), MOST_GUESSES)?;
        Some(judge_by(puzzle.grid(), &solution.on_grid_of(puzzle.puzzle())))
    }

    fn link_form(puzzle: &Playable) -> String {
        link_form(puzzle.puzzle())
    }

    fn make(Category { variant, level }: Category<Variant>, seed: u64) -> Making<Playable> {
        let level = grade_of(level.unwrap_or(Self::USUAL_LEVEL));
        let task = MakeVariant::new(variant.unwrap_or(Family::Killer), level, seed);
        Making::Later(Errand::new(&task).map(Playable::from))
    }

    /// The Killers, and one more like the puzzle in play.
    fn made_ahead(in_play: Option<Category<Variant>>) -> Vec<Category<Variant>> {
        let variant = Self::USUAL_VARIANT;
        let killer = |level| Category { variant, level: Some(level) };
        let next = in_play.filter(|category| category.level.is_some());
        next.into_iter().chain(Self::levels(variant).into_iter().map(killer)).collect()
    }
}
