//! What a view shows of the browser's storage, which another widget or tab may change at any time.

use super::device;
use super::page_events::use_window_event;
use castling_models::storage::Slot;
use yew::prelude::*;

/// Draws the component again whenever what is stored may have changed.
#[hook]
pub fn use_storage_changes() {
    let redraw = use_force_update();
    let listener = Callback::from(move |_| redraw.force_update());
    use_window_event("storage", listener.clone());
    use_window_event("pageshow", listener.clone());
    // static/browser/device.ts sends this, since `storage` comes only from other tabs.
    use_window_event("castling-lab:saved", listener);
}

/// A text that belongs to the device.
#[hook]
pub fn use_kept(key: &'static str) -> (String, Callback<String>) {
    use_storage_changes();
    let (slot, redraw) = (Slot::new(&device::stores().lasting, key.into()), use_force_update());
    let text = slot.read();
    let keep = move |text: String| {
        slot.write(Some(text.as_str()).filter(|text| !text.is_empty()));
        redraw.force_update();
    };
    (text, keep.into())
}
