//! Chance that never changes, since seeds travel in links. A library may change its numbers in any version.

/// WyRand, with Lemire's way of bounding it.
pub struct Dice(u64);

impl Dice {
    /// One seed has many independent streams.
    pub fn new(seed: u32, stream: u32) -> Self {
        // The odd factor spreads neighbouring seeds over the generator's states.
        Self((u64::from(seed) << 32 | u64::from(stream)).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product ^ product >> 64) as u32
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u32;
        loop {
            let product = u64::from(self.roll()) * u64::from(bound);
            if product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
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

/// FNV-1a. Seeds and storage keys come from it, so it never changes.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
