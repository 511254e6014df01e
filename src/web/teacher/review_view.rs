//! A board, under the moments of its game.

use crate::coach::text;
use crate::interaction::Action;
use crate::interaction::teacher::Review;
use crate::web::dom::{Node, button, el};
use crate::web::table_view;
use yew::Callback;

pub fn view(review: &Review, send: &Callback<Action>) -> Node {
    let record = &review.table.record;
    let here: Vec<_> = review.moments.iter().filter(|m| m.ply == record.ply).map(|m| m.label.as_str()).collect();
    let words = match review.next_moment() {
        None if record.game.plies() > 0 => text::NO_MOMENTS.into(),
        _ => here.join(". "),
    };
    let jump = review.next_moment().map(|ply| button("plain", send, Action::Go(ply)).text(text::NEXT_MOMENT));
    let bar = el("div", "moments").maybe(jump).child(el("span", "").set("aria-live", "polite").text(&words));
    el("div", "").child(bar).child(table_view::view(&review.table, send))
}
