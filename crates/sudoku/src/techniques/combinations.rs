use super::{Flow, GO_ON};

/// Visits every way to pick `size` of the non-empty `masks` whose union has at most
/// `most_bits` bits, passing the picked indices (as a mask) and the union.
///
/// Subsets, fish and almost locked sets are all this one search.
pub(super) fn small_unions(
    masks: &[u16],
    size: usize,
    most_bits: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |mask: &u16| (1..=most_bits).contains(&(mask.count_ones() as usize));
    let usable = masks.iter().rev().fold(0, |usable, mask| usable << 1 | u16::from(fits(mask)));
    Search { masks, most_bits, visit }.extend(usable, 0, 0, size)
}

struct Search<'a, V> {
    masks: &'a [u16],
    most_bits: usize,
    visit: &'a mut V,
}

impl<V: FnMut(u16, u16) -> Flow> Search<'_, V> {
    fn extend(&mut self, mut usable: u16, picked: u16, union: u16, wanted: usize) -> Flow {
        if wanted == 0 {
            return (self.visit)(picked, union);
        }
        while usable.count_ones() as usize >= wanted {
            let index = usable.trailing_zeros();
            usable &= usable - 1;
            let union = union | self.masks[index as usize];
            if union.count_ones() as usize <= self.most_bits {
                self.extend(usable, picked | 1 << index, union, wanted - 1)?;
            }
        }
        GO_ON
    }
}

/// Every non-empty subset of the bits of `mask`.
pub(super) fn subsets_of(mask: u16) -> impl Iterator<Item = u16> + Clone {
    let smaller = move |&subset: &u16| Some(subset.wrapping_sub(1) & mask);
    std::iter::successors(Some(mask), smaller).take_while(|&subset| subset != 0)
}
