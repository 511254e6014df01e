//! Small parts that many views use.

use castling_rules::explain::{Error, Words};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A listener that sends this action, whatever the event.
pub fn emits<A: Clone + 'static, E: 'static>(on_action: &Callback<A>, action: A) -> Callback<E> {
    on_action.reform(move |_| action.clone())
}

/// A listener that sends an action for some events, and lets the others pass.
pub fn emits_if<A: 'static, E: 'static>(
    on_action: &Callback<A>,
    action: impl Fn(E) -> Option<A> + 'static,
) -> Callback<E> {
    let on_action = on_action.clone();
    Callback::from(move |event| action(event).into_iter().for_each(|action| on_action.emit(action)))
}

/// The value of an ARIA state.
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// An attribute of the node on which an event happened.
pub fn attribute_at(event: &Event, name: &str) -> Option<String> {
    // A node in another document fails a checked cast.
    event.target_unchecked_into::<web_sys::Element>().get_attribute(name)
}

/// A symbol of static/engine/symbols.svg.
pub fn icon(name: &str) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#{name}")} /></svg>
    }
}

/// Words that only screen readers get.
pub fn spoken(text: String) -> Html {
    html! { <span class="spoken">{ text }</span> }
}

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or(AttrValue::Static("plain"))]
    pub class: AttrValue,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// Its name for a host's styles and scripts.
    #[prop_or_default]
    pub part: Option<&'static str>,
    /// A button stays focusable when it has nothing to do, so that focus is never lost under the pupil's hand.
    #[prop_or(true)]
    pub enabled: bool,
    /// Only for a button that is a switch.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// The icon stands alone, and the label is its tooltip.
    #[prop_or_default]
    pub hides_label: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let tooltip = props.hides_label.then(|| props.label.clone());
    html! {
        <button
            type="button"
            class={props.class.clone()}
            part={props.part}
            data-spot={(props.part == Some("next")).then_some("onward")}
            title={tooltip.clone()}
            aria-label={tooltip}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={props.pressed.map(aria)}
            onclick={props.enabled.then(|| props.onclick.clone())}
        >
            { props.icon.map(icon) }
            if !props.hides_label { { props.label.clone() } }
        </button>
    }
}

pub fn alerts<'a>(words: &Words, errors: impl Iterator<Item = &'a Error>) -> Html {
    html! {
        <div class="alerts">
            for error in errors {
                <p class="alert" role="alert">{ words.tell(&error.message) }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    #[prop_or_default]
    pub id: Option<&'static str>,
    pub value: AttrValue,
    pub on_choose: Callback<String>,
    /// The options.
    pub children: Html,
}

/// A `<select>` that shows `value`. The attribute `selected` counts only until the user has chosen.
#[component]
pub fn Menu(MenuProps { id, value, on_choose, children }: &MenuProps) -> Html {
    let select = use_node_ref();
    use_effect({
        let (select, value) = (select.clone(), value.clone());
        move || select.cast::<HtmlSelectElement>().into_iter().for_each(|select| select.set_value(&value))
    });
    let onchange = on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    // On Back, a browser would otherwise put an earlier choice into it.
    html! { <select id={*id} ref={select} autocomplete="off" {onchange}>{ children.clone() }</select> }
}

/// What stands in the `<input>` on which an event happened.
pub fn typed<E: TargetCast>(event: E) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
