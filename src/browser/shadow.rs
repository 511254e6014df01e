//! A widget inside one of our own pages. Like an element, it has a shadow root with the widgets' styles and symbols.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

#[wasm_bindgen(raw_module = "browser/shadow.ts")]
extern "C" {
    /// Returns the element in which to draw.
    #[wasm_bindgen(js_name = attachWidgetRoot)]
    fn attach_widget_root(host: &Element) -> Element;
    #[wasm_bindgen(js_name = afterRender)]
    fn after_render(inside: &Element);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For styles.
    pub kind: &'static str,
    #[prop_or_default]
    pub id: Option<&'static str>,
    /// Gets the host, from which a picture can be saved.
    #[prop_or_default]
    pub host: Option<NodeRef>,
    /// Told once, when the children are first on the page.
    #[prop_or_default]
    pub on_shown: Option<Callback<()>>,
    pub children: Html,
}

#[component]
pub fn ShadowHost(Props { kind, id, host, on_shown, children }: &Props) -> Html {
    let (own_host, inside) = (use_node_ref(), use_state(|| None));
    let host = host.clone().unwrap_or(own_host);
    use_effect_with((), {
        let (host, inside) = (host.clone(), inside.setter());
        move |()| inside.set(host.cast().as_ref().map(attach_widget_root))
    });
    let inside: Option<Element> = (*inside).clone();
    use_effect({
        let inside = inside.clone();
        move || inside.iter().for_each(after_render)
    });
    use_effect_with(inside.is_some(), {
        let on_shown = on_shown.clone();
        move |is_shown| on_shown.iter().filter(|_| *is_shown).for_each(|on_shown| on_shown.emit(()))
    });
    html! {
        <castling-tool ref={host} kind={*kind} id={*id}>
            { inside.map(|inside| create_portal(children.clone(), inside)) }
        </castling-tool>
    }
}
