//! The small convolutional network that names the piece on one square. scripts/pictures/train.py makes its weights.

pub const SIDE: usize = 32;
/// In the order of its outputs.
pub const CONTENTS: [Option<char>; 13] = [
    Some('K'),
    Some('Q'),
    Some('R'),
    Some('B'),
    Some('N'),
    Some('P'),
    Some('k'),
    Some('q'),
    Some('r'),
    Some('b'),
    Some('n'),
    Some('p'),
    None,
];
pub type Odds = [f32; CONTENTS.len()];

const WEIGHTS: &[u8] = include_bytes!("../weights.bin");

pub struct Network(Layer<24>, Layer<48>, Layer<64>, Layer<64>, Layer<{ CONTENTS.len() }>);

/// A convolution with `OUT` channels. Its input and output are squares, by row, column and channel.
struct Layer<const OUT: usize> {
    channels_in: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    bias: [f32; OUT],
    /// By the kernel's row and column, and the channel in.
    weights: Vec<[f32; OUT]>,
}

impl Network {
    pub fn load() -> Option<Self> {
        let bytes = &mut { WEIGHTS };
        Some(Self(
            Layer::read(bytes, 1, 5, 2, 2)?,
            Layer::read(bytes, 24, 3, 2, 1)?,
            Layer::read(bytes, 48, 3, 2, 1)?,
            Layer::read(bytes, 64, 3, 1, 1)?,
            Layer::read(bytes, 64, 4, 1, 0)?,
        ))
    }

    pub fn odds(&self, square: impl Iterator<Item = u8>) -> Odds {
        let greys: Vec<_> = square.map(|grey| f32::from(grey) / 127.5 - 1.0).collect();
        let features = self.3.features(&self.2.features(&self.1.features(&self.0.features(&greys))));
        let odds = self.4.at(&features, 0, 0).map(f32::exp);
        let sum: f32 = odds.iter().sum();
        odds.map(|each| each / sum)
    }
}

impl<const OUT: usize> Layer<OUT> {
    fn read(bytes: &mut &[u8], channels_in: usize, kernel: usize, stride: usize, padding: usize) -> Option<Self> {
        let mut floats = || -> Option<[f32; OUT]> {
            let (numbers, _) = bytes.split_off(..4 * OUT)?.as_chunks();
            numbers.iter().copied().map(f32::from_le_bytes).collect::<Vec<_>>().try_into().ok()
        };
        let (scales, bias) = (floats()?, floats()?);
        let scaled = |whole: &[u8; OUT]| {
            let mut weights = scales;
            weights.iter_mut().zip(whole).for_each(|(weight, byte)| *weight *= f32::from(byte.cast_signed()));
            weights
        };
        let (rows, _) = bytes.split_off(..kernel * kernel * channels_in * OUT)?.as_chunks();
        Some(Self { channels_in, kernel, stride, padding, bias, weights: rows.iter().map(scaled).collect() })
    }

    fn side_of(&self, input: &[f32]) -> usize {
        (input.len() / self.channels_in).isqrt()
    }

    fn features(&self, input: &[f32]) -> Vec<f32> {
        let side = self.side_of(input) / self.stride;
        (0..side * side).flat_map(|place| self.at(input, place / side, place % side).map(|sum| sum.max(0.0))).collect()
    }

    fn at(&self, input: &[f32], row: usize, column: usize) -> [f32; OUT] {
        let (side, mut sums) = (self.side_of(input), self.bias);
        let inside =
            |place: usize, tap: usize| (place * self.stride + tap).checked_sub(self.padding).filter(|at| *at < side);
        for (tap, weights) in self.weights.chunks(self.channels_in).enumerate() {
            let (Some(y), Some(x)) = (inside(row, tap / self.kernel), inside(column, tap % self.kernel)) else {
                continue;
            };
            let channels = input.get((y * side + x) * self.channels_in..).unwrap_or_default();
            // Most features are zero.
            for (weights, value) in weights.iter().zip(channels).filter(|(_, value)| **value != 0.0) {
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
        }
        sums
    }
}
