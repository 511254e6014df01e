//! `<castling-lesson>` and `<castling-quiz>`.

mod course_view;
mod drill_view;
mod element;
mod page;
mod quiz_view;
