//! The small pictures in the lists of lessons and techniques.

use loshu_course::{Shade, thumbnail_of};
use loshu_sudoku::Cell;
use loshu_variants::{Family, Kind, Technique};
use yew::prelude::*;

use crate::components::thumbnail;
use crate::games::variants::emblem;

pub fn technique_picture(technique: &str) -> Html {
    let shade_of = thumbnail_of(technique);
    thumbnail(9, 3, &|row, column| match shade_of(Cell::new(row, column)) {
        Some(Shade::House) => "lit",
        Some(Shade::Pattern) => "key",
        Some(Shade::Struck) => "gone",
        Some(Shade::Placed) => "won",
        None => "",
    })
}

/// Rows of signs: `-` is shaded, `o` and `u` are two patterns, `x` loses a candidate and `+` gets a digit.
fn sketch(rows: [&'static str; 5]) -> Html {
    thumbnail(5, 5, &|row, column| match rows[row].as_bytes()[column] {
        b'-' => "lit",
        b'o' => "key",
        b'u' => "other",
        b'x' => "gone",
        b'+' => "won",
        _ => "",
    })
}

pub fn step_picture(technique: Technique) -> Html {
    sketch(match technique {
        Technique::SingleInnie => [".....", ".---.", ".--+.", ".---.", "....."],
        Technique::Innies => [".....", ".--o.", ".--o.", ".---.", "....."],
        Technique::Overlap => [".....", "ooxxx", "o....", ".....", "....."],
        Technique::KillerSubset => [".....", ".....", "ooxuu", ".....", "....."],
        Technique::ClashingCombinations => [".....", ".xx-u", ".....", ".....", "....."],
        Technique::Difference => [".....", ".--o.", ".---.", ".---u", "....."],
        _ => return emblem::emblem(Some(Family::Killer)).view(),
    })
}

pub fn rule_picture(kind: Kind, family: Option<Family>) -> Html {
    let parts = match kind {
        Kind::AntiKnight => return sketch([".x.x.", "x...x", "..o..", "x...x", ".x.x."]),
        Kind::AntiKing => return sketch([".....", ".x-x.", ".-o-.", ".x-x.", "....."]),
        Kind::NonConsecutive => return sketch([".....", "..x..", ".xox.", "..x..", "....."]),
        Kind::Sandwich => return sketch([".....", ".....", "o--o.", ".....", "....."]),
        Kind::LittleKiller => return sketch(["...o.", "..o..", ".o...", "o....", "....."]),
        Kind::Without => return sketch([".....", ".x...", "....x", "..x..", "....."]),
        Kind::AllWhiteDots => "white-dot:r1c1r1c2;white-dot:r2c3r3c3;white-dot:r4c1r4c2",
        Kind::Xv => "xv=5:r2c1r2c2;xv=10:r3c3r3c4",
        Kind::ExtraRegion => "extra-region:r2c2r2c3r3c2r3c3",
        Kind::FallingDiagonal => "falling-diagonal;rising-diagonal",
        Kind::Whisper => "whisper:r4c1r2c1r1c2r2c3r2c4",
        Kind::Renban => "renban:r1c2r2c2r3c3r3c4",
        Kind::Palindrome => "palindrome:r4c1r3c1r2c2r1c3r1c4",
        _ => return emblem::emblem(family).view(),
    };
    emblem::of_parts(parts).view()
}
