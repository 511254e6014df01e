use super::{Message, Passage, message};
use std::rc::Rc;

/// One language. The browser's is in src/browser/formatter.rs, and the tests have their own.
pub trait Formatter {
    /// `None` if the language has no such entry.
    fn format(&self, message: &Message) -> Option<String>;
    fn format_passage(&self, passage: &Passage) -> String;
    /// With each move in words.
    fn format_aloud(&self, passage: &Passage) -> String {
        self.format_passage(passage)
    }
    /// Its tag, such as `de`.
    fn language(&self) -> String {
        "en".into()
    }
}

/// Turns messages into text. Only views and exported functions hold one.
#[derive(Clone, Default)]
pub struct Words(Option<Rc<dyn Formatter>>);

impl Words {
    pub fn new(formatter: impl Formatter + 'static) -> Self {
        Self(Some(Rc::new(formatter)))
    }

    pub fn language(&self) -> String {
        self.0.as_ref().map(|own| own.language()).unwrap_or_default()
    }

    /// For an entry that may be left out, such as a step's hint.
    pub fn say_if_any(&self, message: &Message) -> Option<String> {
        self.0.as_ref()?.format(message)
    }

    pub fn say(&self, message: &Message) -> String {
        self.say_if_any(message).unwrap_or_else(|| message.id.to_string())
    }

    /// An entry that takes no facts.
    pub fn label(&self, id: &'static str) -> String {
        self.say(&Message::new(id))
    }

    /// A move in the language's own piece letters.
    pub fn notation(&self, written: &str) -> String {
        self.say(&message!("in-notation", text = written))
    }

    /// For a screen reader, which would make "key seven" of Qe7.
    pub fn aloud(&self, passage: &Passage) -> String {
        self.0.as_ref().map(|own| own.format_aloud(passage)).unwrap_or_default()
    }

    pub fn tell(&self, passage: &Passage) -> String {
        self.0.as_ref().filter(|_| !passage.is_empty()).map(|own| own.format_passage(passage)).unwrap_or_default()
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().zip(other.0.as_ref()).is_some_and(|(one, other)| Rc::ptr_eq(one, other))
    }
}
