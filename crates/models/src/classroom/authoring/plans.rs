//! Ready lesson plans. Each is three sets, made from the built-in lessons.

use crate::classroom::{Item, Set, Step};
use crate::course::lesson;
use castling_rules::explain::{Message, Words, message};

/// Steps are named as `topic/step`.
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
        slides: "how-to-castle/short how-to-castle/long how-to-castle/landing clear-path/b8 rights/king-away \
            out-of-check/queen through-check/d1 into-check/c8 myths/b8",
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

impl Plan {
    /// Its title. The entry has the attributes `about`, `opening` and `closing`.
    pub fn words(&self) -> Message {
        Message::new(format!("plan-{}", self.id))
    }

    /// The slides, the worksheet and the homework.
    pub fn sets(&self, words: &Words, seed: String) -> [Set; 3] {
        let plan = words.say(&self.words());
        let text = |title: String, attribute| {
            Item::from(Step { title, text: words.say(&self.words().attribute(attribute)), ..Step::default() })
        };
        let steps = |names: &str| -> Vec<Item> {
            let step = |name: &str| {
                let (topic, id) = name.split_once('/')?;
                Some(lesson::by_topic(topic)?.steps.iter().find(|step| step.id == id)?.in_words(words).into())
            };
            names.split_whitespace().filter_map(step).collect()
        };
        let slides =
            [vec![text(plan.clone(), "opening")], steps(self.slides), vec![text(words.label("remember"), "closing")]];
        let quiz = Item::Quiz { topics: self.topics.to_vec(), count: self.questions, seed };
        let homework = self.homework.iter().map(|topic| Item::Lesson(topic)).chain([quiz]).collect();
        let set = |title: Message, items| Set { title: words.say(&title), items, ..Set::default() };
        [
            set(message!("slides-of", plan = &plan), slides.concat()),
            set(message!("worksheet-of", plan = &plan), steps(self.worksheet)),
            set(message!("homework-of", plan = &plan), homework),
        ]
    }
}
