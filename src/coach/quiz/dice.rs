use fastrand::Rng;

/// Chance that falls alike on 32 and 64 bits, since seeds travel in links. Only `u32` ranges are drawn.
pub struct Dice(Rng);

impl Dice {
    /// One seed has many independent streams.
    pub fn new(seed: u32, stream: u32) -> Self {
        // The odd factor spreads neighbouring seeds over the generator's states.
        Self(Rng::with_seed((u64::from(seed) << 32 | u64::from(stream)).wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(0..bound.max(1) as u32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
