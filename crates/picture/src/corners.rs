//! The points at which two light and two dark squares meet. Pieces seldom cover them, and text seldom looks like them.

use crate::Picture;

/// Each of the four squares is sampled at these distances from the point, which pass over a blurred edge.
const NEAR: usize = 2;
const FAR: usize = 4;
const LEAST_CONTRAST: i32 = 5;
/// A photograph of gravel has more, and no board among them.
const MOST: usize = 1000;

pub struct Corner {
    pub x: f32,
    pub y: f32,
    /// Whether the square above it on the left is a light one.
    pub is_light_first: bool,
}

/// The neighbouring pixels that pass for one corner, as sums weighted by their contrast.
struct Spot {
    first: (usize, usize),
    x: f32,
    y: f32,
    weight: f32,
}

pub fn find(picture: Picture) -> Vec<Corner> {
    let mut spots: Vec<Spot> = Vec::new();
    for y in FAR..picture.height().saturating_sub(FAR) {
        for x in FAR..picture.width.saturating_sub(FAR) {
            let Some(weight) = contrast(picture, x, y) else { continue };
            let recent = spots.iter_mut().rev().take_while(|spot| y - spot.first.1 <= 2 * FAR);
            let is_same = |spot: &&mut Spot| spot.first.0.abs_diff(x) <= FAR && spot.weight * weight > 0.0;
            match recent.into_iter().find(is_same) {
                Some(spot) => {
                    (spot.x, spot.y) = (spot.x + weight * x as f32, spot.y + weight * y as f32);
                    spot.weight += weight;
                }
                None => spots.push(Spot { first: (x, y), x: weight * x as f32, y: weight * y as f32, weight }),
            }
        }
    }
    spots.sort_by(|one, other| other.weight.abs().total_cmp(&one.weight.abs()));
    // A pixel's middle lies half a pixel past its number.
    let corner = |Spot { x, y, weight, .. }: Spot| Corner {
        x: x / weight + 0.5,
        y: y / weight + 0.5,
        is_light_first: weight > 0.0,
    };
    spots.into_iter().take(MOST).map(corner).collect()
}

/// By how much all of one diagonal is lighter than all of the other. It is negative if that is the rising one.
fn contrast(Picture { pixels, width }: Picture, x: usize, y: usize) -> Option<f32> {
    let at = |x: usize, y: usize| pixels.get(y * width + x).map_or(0, |&grey| i32::from(grey));
    let sign = (at(x - NEAR, y - NEAR) - at(x + NEAR, y - NEAR)).signum();
    let (mut lightest_dark, mut darkest_light) = (i32::MIN, i32::MAX);
    for (across, down) in [(NEAR, NEAR), (FAR, FAR), (NEAR, FAR), (FAR, NEAR)] {
        darkest_light = darkest_light.min(sign * at(x - across, y - down)).min(sign * at(x + across, y + down));
        lightest_dark = lightest_dark.max(sign * at(x + across, y - down)).max(sign * at(x - across, y + down));
        if darkest_light - lightest_dark < LEAST_CONTRAST {
            return None;
        }
    }
    Some((sign * (darkest_light - lightest_dark)) as f32)
}
