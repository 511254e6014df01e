use super::{Mark, Message};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

/// Whole sentences, and what they point to. The panel, the board and the live region all render this one value.
#[derive(Clone, PartialEq, Debug, Default, Deserialize)]
pub struct Passage {
    /// None is empty.
    lines: Vec<Vec<Message>>,
    pub marks: Vec<Mark>,
}

impl Passage {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn lines(&self) -> &[Vec<Message>] {
        &self.lines
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.lines.iter().flatten()
    }

    /// The same, with another first sentence.
    pub fn opening_with(mut self, message: Message) -> Self {
        if let Some(first) = self.lines.first_mut().and_then(|line| line.first_mut()) {
            *first = message;
        }
        self
    }

    /// The same sentences, with these marks alone.
    pub fn pointing_at(self, marks: Vec<Mark>) -> Self {
        Self { marks, ..self }
    }

    /// Goes on in the same line.
    pub fn then(mut self, next: impl Into<Self>) -> Self {
        self.append(next.into());
        self
    }

    /// Goes on in a new line.
    pub fn above(mut self, below: Self) -> Self {
        self.lines.extend(below.lines);
        self.marks.extend(below.marks);
        self
    }

    pub fn append(&mut self, mut next: Self) {
        if let (Some(last), Some(first)) = (self.lines.last_mut(), next.lines.first_mut()) {
            last.append(first);
        }
        self.lines.extend(next.lines.into_iter().filter(|line| !line.is_empty()));
        self.marks.extend(next.marks);
    }
}

/// As JSON it goes to a page, which takes only its sentences. Another wasm gets the marks too.
impl Serialize for Passage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return (&self.lines, &self.marks).serialize(serializer);
        }
        let mut passage = serializer.serialize_struct("Passage", 1)?;
        passage.serialize_field("lines", &self.lines)?;
        passage.end()
    }
}

impl From<Message> for Passage {
    fn from(message: Message) -> Self {
        Self { lines: vec![vec![message]], marks: Vec::new() }
    }
}

impl<T: Into<Passage>> From<Option<T>> for Passage {
    fn from(words: Option<T>) -> Self {
        words.map(Into::into).unwrap_or_default()
    }
}

impl<T: Into<Passage>> FromIterator<T> for Passage {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::then)
    }
}
