//! The widgets and functions behind static/teacher/.

mod editor_view;
mod element;
mod functions;
mod review_view;
mod sheet_view;
mod slide_view;
