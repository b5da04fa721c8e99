use rand::SeedableRng;

/// The one generator behind every seed. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The `index`-th independent stream of a seed, so that work can be split between threads
/// or slices without changing its result.
pub fn random_stream(seed: u64, index: u64) -> Random {
    // Scrambling the seed first keeps (seed, index) apart from (seed + 1, index − 1).
    let scrambled = rand::Rng::next_u64(&mut Random::seed_from_u64(seed));
    Random::seed_from_u64(scrambled.wrapping_add(index))
}
