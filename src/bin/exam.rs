//! exam.html.

#![no_main]

use castling_lab::browser::device;
use castling_lab::course::DeskView;
use castling_lab::exam::ExamView;
use castling_lab::widget::{Binding, Host, View, Widget};
use castling_models::exam::Exam;
use castling_models::pupil::Desk;
use castling_rules::chess::arbiter::Code;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub fn exam(host: Host, seed: u32) -> Widget {
    let view = |desk, on_action| {
        let view: View<Exam> = |exam, on_action| html! { <ExamView {exam} {on_action} /> };
        html! { <DeskView<Exam> {desk} {on_action} {view} /> }
    };
    let configure = |desk: &mut Desk<Exam>, host: &Host, _| {
        desk.study.configure(host.attribute("code").as_deref().and_then(Code::by_id));
    };
    Binding::new(Desk::new(&device::stores(), |pupil| Exam::new(pupil, seed)), host, view, configure).into()
}
