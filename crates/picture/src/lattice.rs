//! The seven by seven inner corners of a board, among all the corners in a picture.

use crate::Frame;
use crate::corners::Corner;

const LEAST_SQUARE_PX: f32 = 14.0;
/// Of the 49. Arrows, highlights and large pieces hide some.
const LEAST_CORNERS: usize = 18;
/// How much of a square may be cropped off at an edge.
const MOST_CROPPED: f32 = 0.15;

/// A corner, with its column and row in a lattice.
type Placed<'a> = (i32, i32, &'a Corner);

/// Of several boards, the largest is the one that is meant.
pub fn fit(corners: &[Corner], width: usize, height: usize) -> Option<Frame> {
    let lattice = |origin: &Corner| {
        let is_beside = |other: &&Corner| {
            other.is_light_first != origin.is_light_first
                && (other.y - origin.y).abs() < 2.0
                && other.x - origin.x >= LEAST_SQUARE_PX
        };
        let step = corners.iter().filter(is_beside).map(|other| other.x - origin.x).min_by(f32::total_cmp)?;
        let placed: Vec<_> = corners.iter().filter_map(|corner| place(corner, origin, step)).collect();
        (placed.len() >= LEAST_CORNERS).then(|| best_window(&placed, width, height))?
    };
    let (_, frame) = corners.iter().filter_map(lattice).max_by_key(|(count, frame)| count * frame.width)?;
    Some(frame)
}

fn place<'a>(corner: &'a Corner, origin: &Corner, step: f32) -> Option<Placed<'a>> {
    let along = |distance: f32| {
        let steps = (distance / step).round();
        (steps.abs() < 7.0 && (distance - steps * step).abs() < (step * 0.07).max(2.5)).then_some(steps as i32)
    };
    let (column, row) = (along(corner.x - origin.x)?, along(corner.y - origin.y)?);
    (((column + row) % 2 == 0) == (corner.is_light_first == origin.is_light_first)).then_some((column, row, corner))
}

/// The board that has most of the corners, and how many.
fn best_window(placed: &[Placed], width: usize, height: usize) -> Option<(usize, Frame)> {
    let window = |(column, row): (i32, i32)| {
        let is_inside = |it: &&Placed| (column..column + 7).contains(&it.0) && (row..row + 7).contains(&it.1);
        let inside: Vec<_> = placed.iter().filter(is_inside).collect();
        (inside.len() >= LEAST_CORNERS).then_some(())?;
        let (left, across) = span(inside.iter().map(|it| (it.0 - column + 1, it.2.x)).collect(), width)?;
        let (top, down) = span(inside.iter().map(|it| (it.1 - row + 1, it.2.y)).collect(), height)?;
        Some((inside.len(), Frame { left, top, width: across, height: down }))
    };
    (-6..=0)
        .flat_map(|column| (-6..=0).map(move |row| (column, row)))
        .filter_map(window)
        .max_by_key(|(count, _)| *count)
}

/// Where eight squares start and how long they are, by least squares from where some of their lines lie.
fn span(lines: Vec<(i32, f32)>, room: usize) -> Option<(usize, usize)> {
    let mean = |of: &dyn Fn(f32, f32) -> f32| {
        lines.iter().map(|&(line, at)| of(line as f32, at)).sum::<f32>() / lines.len() as f32
    };
    let (middle_line, middle) = (mean(&|line, _| line), mean(&|_, at| at));
    let step = mean(&|line, at| (line - middle_line) * (at - middle)) / mean(&|line, _| (line - middle_line).powi(2));
    let (start, slack) = (middle - middle_line * step, step * MOST_CROPPED);
    let end = start + 8.0 * step;
    (step > 1.0 && start > -slack && end < room as f32 + slack).then(|| {
        let start = start.round() as usize;
        (start, room.min(end.round() as usize) - start)
    })
}
