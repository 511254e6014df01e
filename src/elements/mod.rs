//! The exports, and each element's binding. static/loader/binding.ts has the other side.

mod app_pool;
mod binding;
mod board;
#[cfg(feature = "teacher")]
mod classroom;
mod functions;
#[cfg(feature = "course")]
mod study;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
