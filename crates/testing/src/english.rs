//! Messages in English, as static/browser/language.ts words them. Any fault in an entry fails the test.

use castling_rules::explain::{Fact, Formatter, Message, Passage, Words};
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::borrow::Cow;

thread_local!(static BUNDLE: FluentBundle<FluentResource> = bundle());

pub fn words() -> Words {
    Words::new(English)
}

pub fn say(message: &Message) -> String {
    name(&message.clone().into(), None, "and")
}

pub fn tell(passage: &Passage) -> String {
    English.format_passage(passage)
}

struct English;

impl Formatter for English {
    fn format(&self, Message { id, args }: &Message) -> Option<String> {
        BUNDLE.with(|bundle| {
            let pattern = match id.split_once('.') {
                Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            let (values, mut errors) =
                (args.iter().map(|(name, fact)| (name.clone(), value(fact))).collect(), Vec::new());
            let text = bundle.format_pattern(pattern, Some(&values), &mut errors).to_string();
            assert_eq!(errors, [], "{id}");
            Some(text)
        })
    }

    fn format_passage(&self, passage: &Passage) -> String {
        let line = |line: &Vec<Message>| line.iter().map(say).collect::<Vec<_>>().join(" ");
        passage.lines().iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Clone, PartialEq, Debug)]
struct Unnamed(Fact);

impl FluentType for Unnamed {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        name(&self.0, None, "and").into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        name(&self.0, None, "and").into()
    }
}

fn value(fact: &Fact) -> FluentValue<'static> {
    match fact {
        Fact::Number(number) => (*number).into(),
        Fact::Text(text) => text.clone().into(),
        _ => FluentValue::Custom(Box::new(Unnamed(fact.clone()))),
    }
}

fn fact(value: &FluentValue) -> Fact {
    match value {
        FluentValue::Custom(custom) => custom.as_ref().as_any().downcast_ref::<Unnamed>().unwrap().0.clone(),
        FluentValue::String(text) => Fact::Text(text.to_string()),
        other => panic!("{other:?} is no fact for a function"),
    }
}

fn name(fact: &Fact, form: Option<&str>, list: &str) -> String {
    match fact {
        Fact::Number(number) => number.to_string(),
        Fact::Text(text) => text.clone(),
        Fact::Thing(thing) => (form.and_then(|form| English.format(&thing.clone().attribute(form))))
            .or_else(|| English.format(thing))
            .unwrap_or_else(|| panic!("English has no {}", thing.id)),
        Fact::List(items) => {
            let named = items.iter().map(|item| name(item, form, "and")).enumerate();
            let join = |(_, first), (index, next)| {
                let joined = Message::new(format!("list-{list}")).with("first", first).with("next", next);
                (index, name(&joined.into(), (index + 1 == items.len()).then_some("last"), list))
            };
            named.reduce(join).unwrap_or_default().1
        }
    }
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    let source = crate::text_of(&crate::path("static/locales/en"));
    bundle.add_resource(FluentResource::try_new(source).map_err(|(_, errors)| errors).unwrap()).unwrap();
    let option = |named: &FluentArgs, key: &'static str| named.get(key).map(|value| name(&fact(value), None, ""));
    let named = move |values: &[FluentValue], options: &FluentArgs| {
        let fact = match fact(&values[0]) {
            Fact::Text(id) => Message::new(id).into(),
            other => other,
        };
        name(&fact, option(options, "form").as_deref(), &option(options, "list").unwrap_or("and".into()))
    };
    bundle.add_function("NAME", move |values, options| named(values, options).into()).unwrap();
    let capital = |text: String| {
        text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect::<String>()
    };
    bundle.add_function("CAPITAL", move |values, _| capital(name(&fact(&values[0]), None, "and")).into()).unwrap();
    bundle.add_function("MOVE", move |values, _| name(&fact(&values[0]), None, "and").into()).unwrap();
    let count = |fact| if let Fact::List(items) = fact { items.len() } else { 1 };
    bundle.add_function("COUNT", move |values, _| count(fact(&values[0])).into()).unwrap();
    bundle
}
