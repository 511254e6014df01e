//! Values for the page, which hands them to `JSON.parse`. A serde stack would outweigh all that it writes here.

use crate::chess::{Square, push_count};
use std::fmt::{self, Write};

/// Valid JSON text.
#[derive(Clone, PartialEq, Debug)]
pub struct Json(String);

/// Fields after the `;` are options, left out when `None`. Before it, `None` is written as `null`.
macro_rules! object {
    ($($key:literal: $value:expr),* $(; $($optional_key:literal: $optional:expr),*)?) => {{
        let mut object = $crate::coach::Json::object();
        $(object.insert($key, $value.into());)*
        $($(if let Some(value) = $optional {
            object.insert($optional_key, value.into());
        })*)?
        object
    }};
}
pub(crate) use object;

impl Json {
    pub fn object() -> Self {
        Self::empty("{}")
    }

    /// `self` is an object, and `key` needs no escaping.
    pub fn insert(&mut self, key: &str, value: Json) {
        self.reopen();
        self.0.push('"');
        self.0.push_str(key);
        self.0.push('"');
        self.0.push(':');
        self.0.push_str(&value.0);
        self.0.push('}');
    }

    pub fn list<T: Into<Json>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::empty("[]");
        for item in items {
            list.append(item.into());
        }
        list
    }

    /// Growing a text by small steps would take a third of the time of `explain()`.
    fn empty(brackets: &str) -> Self {
        Self(String::with_capacity(256) + brackets)
    }

    fn append(&mut self, item: Json) {
        self.reopen();
        self.0.push_str(&item.0);
        self.0.push(']');
    }

    /// Makes ready for one more member. The caller closes the bracket again.
    fn reopen(&mut self) {
        self.0.pop();
        if self.0.len() > 1 {
            self.0.push(',');
        }
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let mut quoted = String::with_capacity(text.len() + 2) + "\"";
        if !text.bytes().any(|byte| matches!(byte, b'"' | b'\\' | ..b' ')) {
            return Self(quoted + text + "\"");
        }
        for c in text.chars() {
            match c {
                '"' | '\\' => quoted.extend(['\\', c]),
                '\0'..' ' => _ = write!(quoted, "\\u{:04x}", c as u32),
                _ => quoted.push(c),
            }
        }
        Self(quoted + "\"")
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Square> for Json {
    fn from(square: Square) -> Self {
        let mut name = String::with_capacity(5);
        name.push('"');
        name.push(square.file_letter());
        push_count(&mut name, square.rank_number());
        name.push('"');
        Self(name)
    }
}

impl From<bool> for Json {
    fn from(truth: bool) -> Self {
        Self(if truth { "true" } else { "false" }.into())
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Self {
        Self(number.to_string())
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(option: Option<T>) -> Self {
        option.map_or_else(|| Self("null".into()), Into::into)
    }
}
