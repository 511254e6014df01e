//! `editable`: the visitor changes the position by hand, and it takes the place of the game.

use super::{BoardWidget, Input, Origin};
use crate::board::editor::{Editor, EditorAction};
use crate::board::{Action, Attributes};
use crate::{Model, Shared};
use castling_rules::explain::Error;

impl BoardWidget {
    pub fn is_editable(&self) -> bool {
        self.is_loaded && self.asks_for(|given| given.editable)
    }

    pub fn editor(&self) -> Option<&Shared<Editor>> {
        self.editor.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        self.board.can_undo() || self.would_undo_edit()
    }

    /// The element's `reset()`. Unlike the button, it also leaves an edited position for the one that was loaded.
    pub fn reset(&mut self) {
        while self.unedited.is_some() {
            self.undo_edit();
        }
        self.show_opening();
    }

    pub(super) fn check_edit(&self) -> Result<(), Error> {
        self.editor().and_then(|editor| editor.fault.clone()).map_or(Ok(()), Err)
    }

    /// An impossible position stays in the editor, to be mended or undone.
    pub(super) fn toggle_editing(&mut self) {
        if self.editor.is_none() && self.is_editable() {
            let side = self.board.viewed_side();
            self.board.start_afresh();
            self.board.look_at(side);
            let mut editor = Editor::of(self.board.position(), self.board.settings, self.is_problem());
            editor.board.look_at(side);
            editor.grant(self.board.position());
            self.editor = Some(Shared::new(editor));
        } else if self.check_edit().is_ok() {
            self.editor = None;
        }
    }

    pub(super) fn configure_editor(&mut self, given: &Attributes) {
        self.editor.take_if(|editor| !given.editable || editor.is_for_a_problem != given.problem);
        self.editor.iter_mut().for_each(|editor| editor.board.settings = self.board.settings);
    }

    pub(super) fn edit(&mut self, action: EditorAction) {
        let Some(editor) = &mut self.editor else { return };
        editor.update(action);
        self.board.settings = editor.board.settings;
        let editor = editor.clone();
        let Ok(source) = editor.source() else { return };
        let replaced = self.unedited.clone().filter(|_| editor.has_replaced_game);
        let unedited = replaced.unwrap_or_else(|| Shared::new(Self { editor: None, ..self.clone() }));
        let is_changed = !editor.shows(unedited.board.position());
        self.editor.iter_mut().for_each(|editor| editor.has_replaced_game = is_changed);
        if !is_changed && editor.has_replaced_game {
            self.undo_edit();
        } else if is_changed && (self.is_pending() || !editor.shows(self.board.position())) {
            self.unedited = Some(unedited);
            return self.read(source, Origin::Editor);
        }
        self.show_edit();
    }

    pub(super) fn show_edit(&mut self) {
        if let Some(editor) = &mut self.editor {
            self.board.settings = editor.board.settings;
            editor.grant(self.board.position());
            self.board.look_at(editor.board.viewed_side());
        }
    }

    /// How many edits Undo can take back.
    pub fn edits(&self) -> usize {
        std::iter::successors(self.unedited.as_ref(), |earlier| earlier.unedited.as_ref()).count()
    }

    pub(super) fn would_undo_edit(&self) -> bool {
        self.unedited.is_some() && !self.board.can_undo()
    }

    pub(super) fn undo_edit(&mut self) {
        let Some(unedited) = self.unedited.take() else { return };
        self.unedited = unedited.unedited.clone();
        self.board.load(unedited.board.history.clone());
        self.board.update(Action::Visit(self.board.history.node()));
        self.proofs = unedited.proofs.clone();
        self.unchecked_claims = unedited.unchecked_claims.clone();
        self.input = if let Input::Stopped(_) = unedited.input { unedited.input.clone() } else { Input::Read };
    }
}
