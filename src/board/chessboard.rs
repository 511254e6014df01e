//! A full-size board, which turns the pointer's gestures into actions.

use super::diagram::{coordinates, hand, man, squares};
use super::geometry::board_class;
use super::grid::grid;
use super::overlay;
use super::reading::reading;
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::{Action, Scene, Viewpoint};
use castling_rules::chess::Square;
use castling_rules::chess::arbiter::Act;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An event with the fields of `Gesture` in static/loader/input/pointer.ts.
    #[wasm_bindgen(extends = Event)]
    type GestureEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &GestureEvent) -> GestureKind;
    #[wasm_bindgen(method, getter)]
    fn from(this: &GestureEvent) -> Place;
    #[wasm_bindgen(method, getter)]
    fn to(this: &GestureEvent) -> Option<Place>;

    /// Counted from the top left of the board as it is seen.
    type Place;
    #[wasm_bindgen(method, getter)]
    fn column(this: &Place) -> i8;
    #[wasm_bindgen(method, getter)]
    fn row(this: &Place) -> i8;
}

#[wasm_bindgen]
enum GestureKind {
    Tap = "tap",
    Lift = "lift",
    Drop = "drop",
    Both = "both",
    Bring = "bring",
    Cancel = "cancel",
}

fn action_for(gesture: &GestureEvent, viewpoint: Viewpoint) -> Option<Action> {
    let square = |place: Place| -> Option<Square> {
        Some(viewpoint.square(place.column(), place.row())).filter(|square| viewpoint.shows(*square))
    };
    let (from, to) = (square(gesture.from()), gesture.to().and_then(square));
    Some(match gesture.kind() {
        GestureKind::Tap => Action::Tap(from?),
        GestureKind::Lift => Action::Lift(from?),
        GestureKind::Drop => Action::Drop(from?, to),
        GestureKind::Both => Action::Act(Act::TouchBoth(from?, to?)),
        GestureKind::Bring => Action::Bring(from?),
        _ => Action::Cancel,
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Shared<Scene>,
    pub on_action: Callback<Action>,
    /// A board with no position has no squares for the keyboard.
    #[prop_or(true)]
    pub has_grid: bool,
}

#[component]
pub fn Chessboard(Props { scene, on_action, has_grid }: &Props) -> Html {
    use_chessboard(scene, on_action, *has_grid)
}

/// The same, for a view that is little else.
#[hook]
pub fn use_chessboard(scene: &Scene, on_action: &Callback<Action>, has_grid: bool) -> Html {
    let (words, frame, viewpoint) = (use_words(), use_node_ref(), scene.viewpoint);
    use_effect_with((frame.clone(), viewpoint, on_action.clone()), |(frame, viewpoint, on_action)| {
        let (viewpoint, on_action) = (*viewpoint, on_action.clone());
        let on_gesture = move |event: &Event| {
            if let Some(action) = action_for(event.unchecked_ref(), viewpoint) {
                on_action.emit(action);
            }
        };
        let listener = frame.get().map(|frame| EventListener::new(&frame, "castling-lab:gesture", on_gesture));
        || drop(listener)
    });
    html! {
        <div class={if scene.is_demonstration { "frame showing" } else { "frame" }} data-spot="board" ref={frame}>
            if has_grid { { reading(&words, scene) } }
            <div class={board_class(viewpoint)} part="board">
                { squares(viewpoint) }
                { overlay::under_men(scene) }
                { coordinates(viewpoint) }
                <div class="layer" aria-hidden="true">{ for scene.men.iter().map(|each| man(scene, each)) }</div>
                { overlay::over_men(scene) }
                if scene.hand.is_some() { { hand(scene) } }
                if has_grid { { grid(&words, scene, on_action) } }
            </div>
        </div>
    }
}
