//! What the teacher's page, a set's link and an exported set call. None of it is public interface.

use super::binding::{Binding, Host};
use crate::browser::formatter::Language;
use crate::browser::{device, page};
use crate::classroom::Set;
use crate::classroom::playing::{Lms, Player};
use crate::classroom::set::link;
use crate::classroom::view::{PlayerView, TeacherPage, TeacherPageProps};
use crate::explain::{Error, Words, message};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{Renderer, html};

#[wasm_bindgen(js_name = showTeacherPage)]
pub fn show_teacher_page(root: Element, language: Language) {
    Renderer::<TeacherPage>::with_root_and_props(root, TeacherPageProps { words: Words::new(language) }).render();
}

#[wasm_bindgen]
extern "C" {
    /// `Lms` in static/sets/lms.ts.
    pub type ScormApi;
    #[wasm_bindgen(method, js_name = get)]
    fn get_js(this: &ScormApi, name: &str) -> String;
    #[wasm_bindgen(method, js_name = set)]
    fn set_js(this: &ScormApi, name: &str, value: &str) -> bool;
    #[wasm_bindgen(method, js_name = commit)]
    fn commit_js(this: &ScormApi) -> bool;
    #[wasm_bindgen(method, js_name = finish)]
    fn finish_js(this: &ScormApi);
}

impl Lms for ScormApi {
    fn get(&self, name: &str) -> String {
        self.get_js(name)
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.set_js(name, value)
    }

    fn commit(&self) -> bool {
        self.commit_js()
    }

    fn finish(&self) {
        self.finish_js();
    }
}

#[wasm_bindgen]
pub struct PlayerElement(Binding<Player>);

#[wasm_bindgen]
impl PlayerElement {
    pub fn linked(language: Language, packed: &str) -> Result<Self, Error> {
        Ok(Self::of(language, in_browser(link::unpack(packed)?)))
    }

    pub fn offline(language: Language, file: &str) -> Result<Self, Error> {
        let mut player = in_browser(Set::read(file)?);
        player.may_present = true;
        Ok(Self::of(language, player))
    }

    pub fn packaged(language: Language, file: &str, pass_mark: f32, lms: Option<ScormApi>) -> Result<Self, Error> {
        let (set, words) = (Set::read(file)?, Words::new(language.clone()));
        let Some(lms) = lms else {
            let mut player = in_browser(set);
            player.warning = Some(message!("lms-absent"));
            return Ok(Self::of(language, player));
        };
        Ok(Self::of(language, Player::in_lms(set, Rc::new(lms), pass_mark, words, page::random_seed())))
    }

    pub fn mount(&self, spare: Element, host: Host) -> Element {
        self.0.mount(spare, host)
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    fn of(language: Language, player: Player) -> Self {
        Self(Binding::new(player, language, |player, on_action| html! { <PlayerView {player} {on_action} /> }))
    }
}

fn in_browser(set: Set) -> Player {
    Player::new(set, device::stores(), page::path(), page::random_seed())
}
