//! tests/browser/check.spec.ts reads real screenshots. Here the pictures are plain shapes, and noise.

use castling_picture::{Picture, read};
use fastrand::Rng;

/// A chequer on a plain ground, with a dark cone on each square of its second row and a light one on its seventh.
fn screenshot(width: usize, height: usize, left: f32, top: f32, step: f32) -> Vec<u8> {
    let grey = |index: usize| {
        let (x, y) = (((index % width) as f32 + 0.5 - left) / step, ((index / width) as f32 + 0.5 - top) / step);
        let far = (x.fract() - 0.5).abs() * 2.0 - (y.fract() - 0.15) * 0.8;
        match y as usize {
            _ if !(0.0..8.0).contains(&x) || !(0.0..8.0).contains(&y) => 40,
            row @ (1 | 6) if far < 0.0 && y.fract() < 0.88 => {
                if row == 1 {
                    10
                } else {
                    255
                }
            }
            row => [215, 140][(row + x as usize) % 2],
        }
    };
    (0..width * height).map(grey).collect()
}

#[test]
fn the_board_is_found_to_two_pixels_wherever_it_lies() {
    let mut rng = Rng::with_seed(24);
    for _ in 0..12 {
        let step = 18.0 + rng.f32() * 40.0;
        let (left, top) = (rng.f32() * (480.0 - 8.0 * step), rng.f32() * (700.0 - 8.0 * step));
        let frame = read(Picture { pixels: &screenshot(480, 700, left, top, step), width: 480 }).unwrap().frame;
        for (found, drawn) in
            [(frame.left, left), (frame.top, top), (frame.width, 8.0 * step), (frame.height, 8.0 * step)]
        {
            assert!((found as f32 - drawn).abs() <= 2.0, "{frame:?} for {left}, {top}, {step}");
        }
    }
}

#[test]
fn noise_half_a_board_and_odd_sizes_have_no_board() {
    let mut rng = Rng::with_seed(24);
    for (width, length) in [(0, 0), (0, 9), (1, 1), (3, 1000), (1000, 3), (9, 85), (300, 90_000)] {
        let pixels: Vec<_> = (0..length).map(|_| rng.u8(..)).collect();
        assert_eq!(read(Picture { pixels: &pixels, width }), None);
    }
    assert_eq!(read(Picture { pixels: &screenshot(400, 250, 0.0, 0.0, 50.0), width: 400 }), None);
}
