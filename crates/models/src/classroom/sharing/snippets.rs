//! A set as a link, a frame and a script. static/embed/link.ts reads the link.

use super::markup::{element, escape};
use crate::classroom::set::link;
use crate::classroom::{Item, Set};
use crate::quiz::QuizAttributes;
use castling_rules::explain::{Message, Words, message};

/// Google Classroom's limit on a link.
const CLASSROOM_LETTERS: usize = 2024;
/// More make a code of over 105 modules a side, which a camera must be close to.
const SCANNED_LETTERS: usize = 1000;

type Attributes = Vec<(&'static str, String)>;

#[derive(PartialEq, Debug)]
pub struct Snippets {
    pub link: String,
    pub frame: String,
    /// `None` if the set has steps of its own, for which there is no element.
    pub script: Option<String>,
}

impl Snippets {
    /// `embed_page` and `script` are addresses on this site.
    pub fn of(set: &Set, words: &Words, embed_page: &str, script: &str) -> Self {
        let link = format!("{embed_page}#{}", fragment(set, words));
        let fixed = [("width", "100%"), ("height", "640"), ("frameborder", "0"), ("allow", "clipboard-write")];
        let frame = [
            vec![("src", link.clone()), ("title", set.shown_title(words))],
            fixed.map(|(key, value)| (key, value.into())).into(),
        ];
        // A classic script, unlike a module, loads from another site with no CORS header.
        let mut lines = vec![format!("<script defer src=\"{}\"></script>", escape(script))];
        lines.extend((!set.title.is_empty()).then(|| element("h2", &[], &escape(&set.title))));
        let elements: Option<Vec<_>> = set.items.iter().map(markup).collect();
        let script = elements.map(|elements| [lines, elements].concat().join("\n"));
        Self { link, frame: element("iframe", &frame.concat(), ""), script }
    }

    /// The other ways to give a set have no such limits.
    pub fn warning(&self) -> Option<Message> {
        match self.link.len() {
            letters if letters > CLASSROOM_LETTERS => {
                Some(message!("link-too-long", letters, most = CLASSROOM_LETTERS))
            }
            letters => (letters > SCANNED_LETTERS).then(|| message!("code-too-dense")),
        }
    }

    /// Elements speak the language of the page around them, so those of a set say which is theirs.
    pub fn in_language(mut self, language: &str) -> Self {
        self.script = self.script.map(|script| match language {
            "en" => script,
            _ => element("div", &[("lang", language.into())], &format!("\n{script}\n")),
        });
        self
    }
}

/// `sealed` promises an `end`, so that a link which lost its tail can tell.
fn fragment(set: &Set, words: &Words) -> String {
    format!("v=1&sealed&element=set&set={}&end", link::pack(set, words))
}

fn markup(item: &Item) -> Option<String> {
    if let Item::Lesson(topic) = item {
        return Some(element("castling-lesson", &[("topic", topic.to_string())], ""));
    }
    let QuizAttributes { topics, count, seed, .. } = item.quiz_attributes()?;
    let attributes = given([("topics", topics.as_ref()), ("count", count.as_ref()), ("seed", seed.as_ref())]);
    Some(element("castling-quiz", &attributes, ""))
}

fn given<const N: usize>(attributes: [(&'static str, Option<&String>); N]) -> Attributes {
    attributes.into_iter().filter_map(|(key, value)| Some((key, value.filter(|it| !it.is_empty())?.clone()))).collect()
}
