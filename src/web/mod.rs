//! Yew views, and their binding to the custom elements in static/.

mod arbiter_view;
mod board_element;
mod diagram;
mod dom;
mod grid;
mod memo;
mod move_list;
mod overlay;
mod problem_view;
mod rule_views;
mod shell;
mod stage;
#[cfg(feature = "course")]
mod study;
mod table_view;
#[cfg(feature = "teacher")]
mod teacher;
mod verdicts;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
