//! The Yew front end. Each file of src/bin is one wasm, and holds its exports. docs/architecture.md has the rest.

// One panic would stop every widget on the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

mod app_pool;
pub mod arguments;
pub mod board;
pub mod browser;
pub mod check;
pub mod classroom;
pub mod course;
pub mod exam;
mod fetcher;
pub mod figure;
pub mod quiz;
pub mod widget;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
