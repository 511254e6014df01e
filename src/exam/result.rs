use super::incident::articles;
use crate::board::SmallDiagram;
use crate::browser::controls::{Button, icon};
use crate::browser::hooks::use_words;
use crate::browser::{calendar, device, page};
use crate::course::{Clearing, NameField, Opening, Seated, SomeoneElse, TextPage, unsaved};
use castling_models::Shared;
use castling_models::course::StudyAction;
use castling_models::exam::Exam;
use castling_rules::explain::{Passage, message};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exam: Shared<Exam>,
    pub title: AttrValue,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn ResultPage(Props { exam, title, on_action }: &Props) -> Html {
    let (words, sheet) = (use_words(), use_node_ref());
    let name = use_context::<Seated>().map(|seated| seated.name).unwrap_or_default();
    let (correct, total, needed) = (exam.correct(), exam.incidents.len(), exam.needed());
    let print = use_callback(sheet.clone(), |_, sheet| device::print_alone(sheet.cast()));
    let has_passed = correct >= needed;
    html! {
        <TextPage banner={Html::default()}>
            <div class="handing-in">
                <NameField />
                <Button class="primary" icon="printer" label={words.label("print-certificate")} onclick={print} />
                <SomeoneElse />
            </div>
            <div class="sheet" ref={sheet}>
                <Opening class={if has_passed { "summary good" } else { "summary gone" }}>
                    { icon(if has_passed { "yes" } else { "wait" }) }
                    <p>{ title }</p>
                    <p class="big">{ if has_passed { words.label("exam-passed") } else { words.label("exam-not-passed") } }</p>
                    <p>{ words.say(&message!("exam-score", correct, total, needed)) }</p>
                    <p><b dir="auto">{ name.trim() }</b>{ " " }{ exam.day().map(|day| page::day_in_words(&calendar::date_of(day))) }</p>
                    <p class="small">{ words.label("exam-no-title") }</p>
                </Opening>
                if correct < total { <h2 class="part">{ words.label("to-review") }</h2> }
                for (incident, _) in exam.results().filter(|(_, is_right)| !is_right) {
                    <div class="missed">
                        <SmallDiagram scene={Shared::new(incident.beat(0).scene)} />
                        <p>{ words.tell(&incident.setting().then(incident.captions().into_iter().collect::<Passage>()).then(incident.question())) }</p>
                        for (option, _) in incident.options().iter().filter(|(_, is_right)| *is_right) { <p><b>{ words.say(option) }</b></p> }
                        { articles(&words, incident) }
                    </div>
                }
            </div>
            { unsaved(&words, &exam.session) }
            <Clearing label={words.label("start-again")} action={StudyAction::Restart} asks={exam.session.asks_to_clear} {on_action} />
        </TextPage>
    }
}
