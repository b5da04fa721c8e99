//! A set of the 81 cells in one 128-bit vector, and what the rules say of one digit's places.
//!
//! Each 32-bit lane is a band of three rows; the fourth lane is always 0.
//!
//! ```text
//! lane 0   0  1  2 |  3  4  5 |  6  7  8      Three bits side by side are a row triad,
//!          9 10 11 | 12 13 14 | 15 16 17      three above each other a column triad.
//!         18 19 20 | 21 22 23 | 24 25 26
//!         ---------+----------+---------      In octal, a band is nine digits, one for
//! lane 1   0  1  2 |  3  4  5 |  6  7  8      each row triad: 0o000_000_777 is the top row.
//!          …
//! ```

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use wide::u32x4;

const BAND: u32 = 0o777_777_777;
const TOP_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const LAST_COLUMN: u32 = FIRST_COLUMN << 8;
/// The first cell of each row triad.
const TRIAD_STARTS: u32 = 0o111_111_111;

#[derive(Clone, Copy, Default)]
pub struct Plane(u32x4);

impl Plane {
    pub const EMPTY: Self = Self::from_bands([0; 3]);
    pub const FULL: Self = Self::in_each_band(BAND);

    #[inline(always)]
    pub const fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self(u32x4::from_array([top, middle, bottom, 0]))
    }

    #[inline(always)]
    const fn in_each_band(bits: u32) -> Self {
        Self::from_bands([bits; 3])
    }

    #[inline(always)]
    pub fn bands(self) -> [u32; 3] {
        let [top, middle, bottom, _] = self.0.to_array();
        [top, middle, bottom]
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == u32x4::splat(0)
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        let [low, high] = self.halves();
        low.count_ones() + high.count_ones()
    }

    /// The cells' numbers: 32 times the band, plus the bit.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let [mut low, mut high] = self.halves();
        std::iter::from_fn(move || {
            let (word, offset) = if low != 0 { (&mut low, 0) } else { (&mut high, 64) };
            let cell = (*word != 0).then(|| offset + word.trailing_zeros() as usize);
            *word &= word.wrapping_sub(1);
            cell
        })
    }

    #[inline(always)]
    fn halves(self) -> [u64; 2] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn masked(self, bits: u32) -> Self {
        self & Self::in_each_band(bits)
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }

    /// The whole of every row that has a cell in the set.
    #[inline(always)]
    pub fn rows(self) -> Self {
        // Adding 255 to a row's low eight bits carries into its ninth unless they are all 0.
        let low_bits = Self::in_each_band(BAND - LAST_COLUMN);
        let flags = (Self((self & low_bits).0 + low_bits.0) | self).masked(LAST_COLUMN);
        Self(flags.0 + flags.0 - flags.down(8).0)
    }

    /// The cells that are alone in their row. Every row must have one.
    #[inline(always)]
    pub fn lone_cells(self) -> Self {
        let without_first_of_each_row = self & Self(self.0 - Self::in_each_band(FIRST_COLUMN).0);
        self - without_first_of_each_row.rows()
    }

    /// Of one digit's places, those that fit some layout of their band.
    ///
    /// A band is a 3×3 table of row triads, and a digit takes one triad in each row and each
    /// box. So a triad stays only if the other two rows can be matched with the other two boxes:
    ///
    /// ```text
    /// T . .        T . .       This one rule finds the band's locked candidates, and its
    /// . a .   or   . . a       hidden singles in boxes. It leaves no row empty unless the
    /// . . b        . b .       whole band is.
    /// ```
    #[inline(always)]
    pub fn fitting_bands(self) -> Self {
        // What `next_row` spills past the band is cleared by the AND that follows it.
        let next_row = |triads: Self| triads.down(9) | triads.up(18);
        let next_box = |triads: Self| {
            triads.down(3).masked(0o011_011_011) | triads.up(6).masked(0o100_100_100)
        };
        let triads = (self | self.down(1) | self.down(2)).masked(TRIAD_STARTS);
        let kept = matched(triads, next_box, next_row);
        self & Self(kept.up(3).0 - kept.0)
    }

    /// The same for the stacks, whose boxes lie in different lanes.
    #[inline(always)]
    pub fn fitting_stacks(self) -> Self {
        let next_column = |triads: Self| triads.down(1).masked(0o333) | triads.up(2).masked(0o444);
        let kept = matched(self.column_triads(), next_column, Self::next_band);
        self & (kept | kept.up(9) | kept.up(18))
    }

    /// The top cell of every column that has no cell in the set.
    #[inline(always)]
    pub fn missed_columns(self) -> Self {
        let triads = self.column_triads();
        Self::in_each_band(TOP_ROW) - (triads | (triads | triads.next_band()).next_band())
    }

    #[inline(always)]
    fn column_triads(self) -> Self {
        (self | self.down(9) | self.down(18)).masked(TOP_ROW)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.0.to_array();
        Self(u32x4::from_array([middle, bottom, top, spare]))
    }
}

/// For a 3×3 table of bits, given its two wrapping shifts: the places whose other two rows
/// and columns hold a diagonal. Shifting the result, not each operand, halves the work.
#[inline(always)]
fn matched(table: Plane, across: impl Fn(Plane) -> Plane, along: impl Fn(Plane) -> Plane) -> Plane {
    let shifted = across(table);
    across(along(table & along(shifted) | shifted & along(table)))
}

macro_rules! operator {
    ($name:ident $method:ident $(, $assign:ident $assign_method:ident)?; |$a:ident, $b:ident| $result:expr) => {
        impl $name for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let $a = self.0;
                Self($result)
            }
        }

        $(impl $assign for Plane {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign; |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign; |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign; |a, b| a & !b);
operator!(BitXor bitxor; |a, b| a ^ b);
