//! Ready lesson plans. Each is three sets, made from the built-in lessons.

use crate::classroom::{Item, Set, Step, StepBoard};
use crate::course::{StepTask, lesson};
use castling_rules::explain::{Message, Words, message};

/// A lesson's step is named as `topic/step`, and one of `BOARDS` by its name. Links hold these names, so none may go.
#[derive(PartialEq, Debug)]
pub struct Plan {
    id: &'static str,
    slides: &'static str,
    worksheet: &'static str,
    homework: &'static [&'static str],
    /// Of the homework's quiz.
    topics: &'static [&'static str],
    questions: usize,
}

pub const PLANS: [Plan; 3] = [
    Plan {
        id: "first-lesson",
        slides: "short long blocked king-moved rook-moved in-check through into rook-attacked",
        worksheet: "first-steps/short first-steps/all-empty first-steps/through first-steps/into clear-path/ready \
            through-check/last-rook",
        homework: &["first-steps"],
        topics: &["how-to-castle", "rights", "clear-path", "out-of-check", "through-check", "into-check"],
        questions: 10,
    },
    Plan {
        id: "tournament-rules",
        slides: "touch-move/king-first touch-move/rook-first touch-move/illegal touch-move/stuck touch-move/adjust \
            touch-move/two-hands touch-move/us repetition/third",
        worksheet: "touch-move/pay touch-move/illegal-black touch-move/finish notation/long notation/zeros \
            repetition/karpov",
        homework: &["touch-move"],
        topics: &["notation", "touch-move", "repetition"],
        questions: 8,
    },
    Plan {
        id: "history",
        slides: "history/knight-leap history/north-african history/two-square history/medieval history/why \
            history/lucena history/free history/dates",
        worksheet: "history/which history/lombardy history/king-and-pawn history/free-attack variants/both-move \
            variants/capablanca",
        homework: &["history"],
        topics: &["history", "variants"],
        questions: 6,
    },
];

/// The first lesson's: a name, the pieces, the moves so far, and the castle that is asked about.
const BOARDS: [(&str, &str, &str, &str); 9] = [
    ("short", "4k3/8/8/8/8/8/5PPP/4K2R w K", "", "O-O"),
    ("long", "4k3/8/8/8/8/8/PPP5/R3K3 w Q", "", "O-O-O"),
    ("blocked", "4k3/8/8/8/8/8/5PPP/4K1NR w K", "", "O-O"),
    ("king-moved", "4k3/p7/8/8/8/8/5PPP/4K2R w K", "1. Ke2 a6 2. Ke1 a5", "O-O"),
    ("rook-moved", "4k3/p7/8/8/8/8/5PP1/4K2R w K", "1. Rh4 a6 2. Rh1 a5", "O-O"),
    ("in-check", "4k3/8/8/b7/8/8/5PPP/4K2R w K", "", "O-O"),
    ("through", "4k3/8/8/8/2b5/8/5PPP/4K2R w K", "", "O-O"),
    ("into", "4k3/8/8/2b5/8/8/6PP/4K2R w K", "", "O-O"),
    ("rook-attacked", "4k3/8/2b5/8/8/8/5P1P/4K2R w K", "", "O-O"),
];

/// A step of a lesson, or of a plan as in `plan-history/opening`.
pub fn step(name: &str, words: &Words) -> Option<Step> {
    let (owner, id) = name.split_once('/')?;
    let Some(plan) = PLANS.iter().find(|plan| plan.words().id == owner) else {
        return Some(lesson::by_topic(owner)?.steps.iter().find(|step| step.id == id)?.in_words(words));
    };
    let text = |title| Step { id: name.into(), title, text: words.say(&plan.words().attribute(id)), ..Step::default() };
    match id {
        "opening" => Some(text(words.say(&plan.words()))),
        "closing" => Some(text(words.label("remember"))),
        _ => {
            let (_, pieces, moves, castle) = BOARDS.iter().find(|(own, ..)| *own == id)?;
            let (fen, pgn) = (Some(format!("{pieces} - 0 1")), (!moves.is_empty()).then(|| moves.to_string()));
            let entry = Message::new(format!("first-lesson_{id}"));
            Some(Step {
                id: name.into(),
                text: words.say(&entry),
                ask: words.label("first-lesson-question"),
                then: words.say(&entry.attribute("then")),
                board: Some(StepBoard { fen, pgn, ..StepBoard::default() }),
                task: StepTask::parse(&format!("can {castle}")).unwrap_or_default(),
                is_brief: true,
                ..Step::default()
            })
        }
    }
}

/// The name and the title of each set of each plan.
pub fn titles(words: &Words) -> impl Iterator<Item = (String, String)> {
    let named = |plan: &'static Plan| {
        let names = ["slides", "worksheet", "homework"].map(|kind| format!("{}/{kind}", plan.id));
        names.into_iter().zip(plan.titles(words))
    };
    PLANS.iter().flat_map(named)
}

impl Plan {
    /// Its title. The entry has the attributes `about`, `opening`, `closing`, `ages` and `timetable`.
    pub fn words(&self) -> Message {
        Message::new(format!("plan-{}", self.id))
    }

    pub fn slide_names(&self) -> Vec<String> {
        let in_full = |name: &str| if name.contains('/') { name.into() } else { format!("plan-{}/{name}", self.id) };
        ["opening"].into_iter().chain(self.slides.split_whitespace()).chain(["closing"]).map(in_full).collect()
    }

    fn titles(&self, words: &Words) -> [String; 3] {
        let plan = &words.say(&self.words());
        [message!("slides-of", plan), message!("worksheet-of", plan), message!("homework-of", plan)]
            .map(|title| words.say(&title))
    }

    /// The slides, the worksheet and the homework.
    pub fn sets(&self, words: &Words, seed: String) -> Vec<Set> {
        let item = |name: &str| step(name, words).map(Item::from);
        let slides = self.slide_names().iter().filter_map(|name| item(name)).collect();
        let worksheet = self.worksheet.split_whitespace().filter_map(item).collect();
        let quiz = Item::Quiz {
            topics: self.topics.to_vec(),
            count: self.questions,
            seed,
            is_easy: self.homework.contains(&lesson::PATH),
        };
        let homework = self.homework.iter().map(|topic| Item::Lesson(topic)).chain([quiz]).collect();
        let sets = self.titles(words).into_iter().zip([slides, worksheet, homework]);
        sets.map(|(title, items)| Set { title, items, ..Set::default() }).collect()
    }
}
