//! The ready plans: to open, and to print for the teacher's own hand.

use super::PageProps;
use crate::browser::controls::{Button, emits};
use crate::browser::focus::on_top;
use crate::browser::hooks::use_words;
use crate::browser::page;
use crate::browser::page_events::use_window_event;
use castling_models::classroom::authoring::plans::{PLANS, Plan};
use castling_models::classroom::authoring::{AuthoringAction, SetsAction};
use yew::prelude::*;

#[component]
pub fn Plans(PageProps { on_action, .. }: &PageProps) -> Html {
    let (words, printed) = (use_words(), use_state(|| None::<&'static Plan>));
    let print = use_callback(printed.setter(), |plan, printed| printed.set(plan));
    use_window_event("afterprint", emits(&print, None));
    html! {
        <section aria-labelledby="plans-title">
            <h2 id="plans-title">{ words.label("ready-plans") }</h2>
            <div class="plans">
                for plan in &PLANS {
                    <div>
                        <button type="button" onclick={emits(on_action, AuthoringAction::Sets(SetsAction::OpenPlan(plan)))}>
                            <b>{ words.say(&plan.words()) }</b>{ " " }{ words.say(&plan.words().attribute("about")) }
                            { " " }{ words.say(&plan.words().attribute("ages")) }
                        </button>
                        <Button class="print" label={words.label("print-plan")} onclick={emits(&print, Some(plan))} />
                    </div>
                }
            </div>
            if let Some(plan) = *printed { { on_top(html! { <PlanPage {plan} /> }) } }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    plan: &'static Plan,
}

#[component]
fn PlanPage(Props { plan }: &Props) -> Html {
    let words = use_words();
    use_effect(page::print);
    let told = |attribute| words.say(&plan.words().attribute(attribute));
    html! {
        <div id="paper">
            <article class="plan">
                <h1>{ words.say(&plan.words()) }</h1>
                <p>{ told("about") }{ " " }{ told("ages") }</p>
                <ul>for line in told("timetable").lines() { <li>{ line }</li> }</ul>
                <h2>{ words.label("remember") }</h2>
                <ul>for line in told("closing").lines() { <li>{ line }</li> }</ul>
            </article>
        </div>
    }
}
