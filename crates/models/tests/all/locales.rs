//! Holds the code and the locales to each other: no message is missing, unused, or given the wrong facts.

use super::lessons::every_step;
use super::support;
use castling_models::classroom::authoring::plans;
use castling_models::course::{Misconception, StepTask, lesson};
use castling_models::exam::Incident;
use castling_rules::chess::arbiter::{Code, TimeControl};
use castling_rules::chess::{Role, Wing, rule_sets};
use castling_rules::explain::{Explanation, Message, Tone, Voice, facts, rule_card};
use castling_rules::notation::ALPHABETS;
use castling_testing::{english, path, text_of};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<String>;
/// By `id` or `id.attribute`, the facts that it takes.
type Messages = BTreeMap<String, Names>;

fn found(pattern: &str, text: &str) -> Names {
    Regex::new(pattern).unwrap().captures_iter(text).map(|each| each[1].to_string()).collect()
}

/// An entry takes the facts that it uses, and those that its own comment names.
fn entries(source: &str) -> Messages {
    let resource = parser::parse(source).map_err(|(_, errors)| errors).unwrap();
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "([\w-]+)"|\$(\w+)"#).unwrap();
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|value| (message.id.name.to_string(), value)).chain(attributes) {
            let tree = format!("{pattern:?} {:?}", message.comment);
            let facts = variable.captures_iter(&tree).map(|it| it.get(1).or(it.get(2)).unwrap().as_str().into());
            assert_eq!(messages.insert(id.clone(), facts.collect()), None, "{id} is there twice");
        }
    }
    messages
}

/// Each `message!("id", name, other = …)` and `label("id")` in Rust.
fn uses(code: &str) -> Vec<(String, Names)> {
    let mut uses: Vec<_> = found(r#"\.label\("([\w-]+)"\)"#, code).into_iter().map(|id| (id, Names::new())).collect();
    for call in Regex::new(r#"message!\(\s*"([\w-]+)""#).unwrap().captures_iter(code) {
        let (mut depth, mut outermost) = (0, String::new());
        for sign in code[call.get(0).unwrap().end()..].chars() {
            depth += i32::from("([{".contains(sign)) - i32::from(")]}".contains(sign));
            if depth < 0 {
                break;
            }
            outermost.extend((depth == 0).then_some(sign));
        }
        uses.push((call[1].into(), found(r",\s*(\w+)", &outermost)));
    }
    uses
}

/// The messages whose ids are put together as the code runs. None takes a fact.
fn computed() -> Vec<String> {
    let mut messages = Vec::new();
    for &rules in rule_sets::ALL {
        use rule_card::{date, gist, name, place, rule, sources};
        messages.extend([name, place, date, gist, rule, sources].map(|part| part(rules)));
        messages.extend(rules.army.iter().filter_map(|(_, role)| facts::gait(*role)));
    }
    let tones = [Tone::Drawn, Tone::Noted, Tone::Safe, Tone::Closed, Tone::Occupied, Tone::Attacked, Tone::Bound];
    messages.extend(ALPHABETS.iter().map(facts::language));
    messages.extend(tones.map(Tone::name));
    messages.extend(Misconception::all().flat_map(|one| [one.truth(), one.belief()]));
    messages
        .extend(lesson::parts().map(|(name, _)| name).chain(lesson::every().iter().map(|it| lesson::title(it.topic))));
    messages.extend(StepTask::OWN.iter().chain(&StepTask::JUDGED).map(StepTask::name));
    messages.extend(plans::PLANS.iter().map(plans::Plan::words));
    for (_, step) in every_step() {
        messages.push(step.words());
        messages
            .extend(step.exercise_in_lesson().unwrap().options().into_iter().filter(|it| it.id.starts_with("lesson-")));
    }
    let incidents = [Code::Fide, Code::Uscf].map(|code| Incident::settled(code, &mut || false));
    messages.extend(incidents.iter().flatten().flat_map(Incident::articles));
    messages.extend(TimeControl::ALL.map(|time| Message::new(format!("time-{}", time.id()))));
    let roles = rule_sets::ALL.iter().flat_map(|rules| rules.army).map(|(_, role)| Role::id(*role));
    let keywords = roles.chain(Wing::BOTH.map(Wing::id)).chain(Code::ALL.map(Code::id)).chain([
        "you",
        "white",
        "black",
        "piece-letters",
        "move-aloud",
    ]);
    let slides = castling_models::classroom::authoring::plans::PLANS[0].slide_names();
    let boards = slides[1..slides.len() - 1].iter().map(|name| name.replace("plan-first-lesson/", "first-lesson_"));
    messages.into_iter().map(|message| message.id.to_string()).chain(boards).chain(keywords.map(String::from)).collect()
}

/// By the start of an id: the attributes that each such entry must have, and those that it may.
const ATTRIBUTES: [(&str, &[&str], &[&str]); 19] = [
    ("first-lesson_", &["then"], &[]),
    ("plan-first", &["about", "opening", "closing", "ages", "timetable"], &[]),
    ("plan-tournament", &["about", "opening", "closing", "ages", "timetable"], &[]),
    ("plan-history", &["about", "opening", "closing", "ages", "timetable"], &[]),
    ("obstacle-", &["headline"], &[]),
    ("outcome-", &["besides"], &[]),
    ("deed-", &["next"], &[]),
    ("share-link", &["copy"], &[]),
    ("share-frame", &["copy"], &[]),
    ("share-script", &["copy"], &[]),
    ("kingside", &["title"], &[]),
    ("queenside", &["title"], &[]),
    ("you", &[], &["whose"]),
    ("white", &[], &["whose", "adjective"]),
    ("black", &[], &["whose", "adjective"]),
    ("list-", &[], &["last"]),
    ("rules-", &[], &["reading"]),
    ("lesson-", &[], &["ask", "hint", "then"]),
    ("era-", &[], &["try"]),
];

fn faults(code: &str, locale: &str, mut wanted: Vec<(String, Names)>) -> Names {
    let (messages, mut faults, mut allowed) = (entries(locale), Names::new(), Names::new());
    wanted.extend(uses(code));
    for (id, facts) in wanted.clone() {
        if let Some(kind) = id.strip_prefix("obstacle-") {
            // It needs only some of the obstacle's facts.
            let taken = messages.get(&format!("because-{kind}")).cloned().unwrap_or_default();
            wanted.push((format!("because-{kind}"), &taken & &facts));
        }
        for (_, needed, optional) in ATTRIBUTES.iter().filter(|(start, ..)| id.starts_with(start)) {
            wanted.extend(needed.iter().map(|attribute| (format!("{id}.{attribute}"), facts.clone())));
            allowed.extend(optional.iter().map(|attribute| format!("{id}.{attribute}")));
        }
    }
    for (id, facts) in wanted {
        match messages.get(&id) {
            None => faults.insert(format!("{id} is missing")),
            Some(taken) if *taken != facts => faults.insert(format!("{id} takes {taken:?}, and is given {facts:?}")),
            _ => false,
        };
        allowed.insert(id);
    }
    faults.extend(messages.keys().filter(|id| !allowed.contains(*id)).map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn english_has_just_the_messages_that_the_wasm_asks_for() {
    let locale = ["board", "extras", "course", "lessons", "classroom", "check", "exam", "keys"]
        .map(|part| text_of(&path("static/locales/en").join(part)));
    let lists = ["and", "or", "commas", "semicolons", "sentences"];
    let lists = lists.map(|kind| (format!("list-{kind}"), Names::from(["first".into(), "next".into()])));
    let wanted = computed().into_iter().map(|id| (id, Names::new())).chain(lists).collect();
    let code = ["src", "crates/rules/src", "crates/reader/src", "crates/think/src", "crates/models/src"]
        .map(|it| text_of(&path(it)))
        .concat()
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n");
    // The loader asks for this one, but only of a widget that has its words.
    let code = code + r#"message!("pieces-not-loaded", address)"#;
    assert_eq!(faults(&code, &locale.concat(), wanted), Names::new());
}

#[test]
fn english_has_just_the_messages_that_the_pages_and_the_loader_ask_for() {
    let folders = ["static/loader", "static/embed", "static/teacher", "static/site", "scripts/site"]
        .map(|folder| text_of(&path(folder)));
    let text = folders.concat() + &std::fs::read_to_string(path("scripts/zips.ts")).unwrap();
    let mut wanted: Vec<_> = found(r"\[\[([\w.-]+)\]\]", &text).into_iter().map(|id| (id, Names::new())).collect();
    for call in Regex::new(r#"\b(?:say|refusal)\((?:[^,()]|\([^()]*\))+, "([\w-]+)"(?:, \{([^}]*)\})?"#)
        .unwrap()
        .captures_iter(&text)
    {
        wanted.push((call[1].into(), found(r"^ (\w+)", call.get(2).map_or("", |facts| facts.as_str()))));
    }
    let computed = ["language-name", "direction"].map(String::from).into_iter();
    wanted
        .extend(computed.chain(rule_sets::ALL.iter().map(|it| format!("era-{}", it.id))).map(|id| (id, Names::new())));
    // These are the board's own names, and the build fails on a page that asks for one in vain.
    let of_check = entries(&text_of(&path("static/locales/en/check")));
    wanted.retain(|(id, _)| {
        !matches!(id.as_str(), "id" | "white" | "black") && Code::by_id(id).is_none() && !of_check.contains_key(id)
    });
    assert_eq!(faults("", &text_of(&path("static/locales/en/pages")), wanted), Names::new());
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let code = r#"message!("played", side, san = f(a, b)); message!("lost"); words.label("won")"#;
    let found = faults(code, "played = { $side } { $move }\nwon = Won\nspare = Spare\n", Vec::new());
    let wrong = r#"played takes {"move", "side"}, and is given {"san", "side"}"#;
    assert_eq!(Vec::from_iter(found), ["lost is missing", wrong, "spare is unused"]);
}

#[test]
fn english_chooses_its_own_forms() {
    for (fen, voice, sentence) in [
        (
            "4k3/8/8/8/2b5/8/8/4K2R w K",
            Voice::You,
            "Not now: your king would cross f1, and the bishop on c4 attacks it.",
        ),
        (
            "4kr2/8/8/8/2b5/8/8/4K2R w K",
            Voice::About,
            "Not now: White's king would cross f1, and the bishop on c4 and the rook on f8 attack it.",
        ),
        (
            "4k3/8/2b5/8/8/8/8/4K2R w K",
            Voice::You,
            "Allowed: your king goes to g1 and the rook to f1. Your rook is attacked by the bishop on c6, but only the king has to be safe.",
        ),
    ] {
        let game = support::game("", fen, "");
        let verdict = game.verdicts(0, game.end().turn).remove(0);
        assert_eq!(english::tell(&Explanation::new(&game, 0, &verdict, voice).in_full()), sentence);
    }
}
