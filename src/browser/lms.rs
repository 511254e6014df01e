use castling_models::classroom::playing::Lms;
use wasm_bindgen::prelude::*;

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
    #[wasm_bindgen(method, js_name = reconnect)]
    fn reconnect_js(this: &ScormApi);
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

    fn reconnect(&self) {
        self.reconnect_js();
    }
}
