//! The English of the course, of explanations and of rulings, to compare while the code is rearranged.

use super::pupil::solve;
use super::support::{file, game, lines};
use crate::coach::arbiter::script;
use crate::coach::course::lesson;
use crate::coach::{Explanation, Voice};
use crate::interaction::study::Drill;

fn transcript() -> String {
    let mut out = Vec::new();
    for lesson in &lesson::ALL {
        out.push(format!("# {} ({})", lesson.about("title"), lesson.about("part")));
        for step in lesson.steps() {
            let mut drill = Drill::new(step.exercise().unwrap(), false);
            let ask = if step.get("ask").is_empty() { drill.question.clone() } else { step.get("ask").into() };
            solve(&mut drill, |drill| drill, |drill, action| _ = drill.update(action));
            out.extend([step.get("say"), &ask, &drill.options.join(" | "), step.get("hint")].map(String::from));
            out.extend([drill.status().text, step.get("then").into()]);
        }
    }
    for name in ["faq.jsonl", "pitfalls.jsonl", "rule-sets.jsonl"] {
        for case in lines(name).iter().step_by(if name == "rule-sets.jsonl" { 9 } else { 1 }) {
            let field = |key| case[key].as_str().unwrap_or_default();
            let game = game(field("rules"), field("fen"), field("pgn"));
            for verdict in game.verdicts(game.plies(), game.end().turn) {
                let words = Explanation::new(&game, game.plies(), &verdict, Voice::You);
                out.push(words.in_full().text);
                out.extend(words.checklist().into_iter().map(|(_, line)| format!("  {}", line.text)));
            }
        }
    }
    for case in lines("touch-move.jsonl") {
        let words = |value: &serde_json::Value| {
            value.to_string().replace(['{', '}', '[', ']', '"'], "").replace([':', ','], " ")
        };
        let actions: Vec<_> = case["actions"].as_array().unwrap().iter().map(words).collect();
        let actions: Vec<_> = actions.iter().map(String::as_str).collect();
        let field = |key| case[key].as_str().unwrap_or_default();
        let source = super::support::source(field("rules"), field("fen"), "");
        let ruling = super::support::value(&script::arbitrate(&source, field("touchMove"), &actions).unwrap());
        out.push(format!("{} {} {}", ruling["rule"], ruling["text"], ruling["penalty"]));
    }
    out.retain(|line| !line.is_empty());
    out.join("\n") + "\n"
}

#[test]
fn the_english_is_as_it_was() {
    if std::env::var("RECORD").is_ok() {
        std::fs::write("tests/cases/released/transcript.txt", transcript()).unwrap();
    }
    assert!(transcript() == file("released/transcript.txt"));
}
