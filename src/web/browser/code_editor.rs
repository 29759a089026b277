//! Keeps the code editor (`code-editor/`) in the element that the workspace renders for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hopscope_studio::session::{CodeView, WorkspaceAction};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::Browser;
use super::loaders::loaded;

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(method, js_name = createEditor)]
    fn create_editor(this: &Module, host: &Element, on_type: JsValue) -> Editor;

    #[derive(Clone)]
    type Editor;

    #[wasm_bindgen(method)]
    fn show(this: &Editor, view: JsValue);

    #[wasm_bindgen(method)]
    fn focus(this: &Editor, line: Option<u32>);

    #[wasm_bindgen(method, js_name = handIn)]
    fn hand_in(this: &Editor);

    #[wasm_bindgen(method)]
    fn destroy(this: &Editor);
}

#[derive(Default)]
pub struct CodeEditor {
    host: RefCell<Option<Element>>,
    /// `None` while its module is being fetched.
    editor: RefCell<Option<Editor>>,
    shown: RefCell<Option<CodeView>>,
    /// The line to go to, if the editor is to get the focus.
    pending_focus: Cell<Option<Option<u32>>>,
}

impl CodeEditor {
    /// Applies what has been typed since the editor last reported its text.
    pub fn hand_in(&self) {
        self.editor().inspect(|editor| editor.hand_in());
    }

    pub fn focus_after_render(&self, line: Option<u32>) {
        self.pending_focus.set(Some(line));
    }

    fn editor(&self) -> Option<Editor> {
        self.editor.borrow().clone()
    }

    fn remove(&self) {
        self.shown.take();
        self.editor.take().inspect(|editor| editor.destroy());
    }
}

impl Drop for CodeEditor {
    fn drop(&mut self) {
        self.remove();
    }
}

impl Browser {
    pub(super) fn update_code_editor(self: &Rc<Self>) {
        let (code, view) = (&self.code_editor, self.session().code_view());
        let find_host = |_| self.root()?.query_selector(".code-editor").ok()?;
        let host = view.as_ref().and_then(find_host);
        if code.host.replace(host.clone()) != host {
            code.remove();
            host.into_iter().for_each(|host| self.load_code_editor(host));
        }
        let Some(editor) = code.editor() else { return };
        if code.shown.replace(view.clone()) != view {
            editor.show(serde_wasm_bindgen::to_value(&view).expect("it is plain data"));
        }
        code.pending_focus.take().inspect(|&line| editor.focus(line));
    }

    fn load_code_editor(self: &Rc<Self>, host: Element) {
        let loading = self.loaders.editor();
        let finish = self.later(move |browser, module: Option<Module>| {
            if browser.code_editor.host.borrow().as_ref() != Some(&host) {
                return;
            }
            let Some(module) = module else {
                return host.set_text_content(Some(&browser.ui().say("code-editor-unavailable")));
            };
            let ui = browser.ui();
            let on_type =
                Closure::<dyn Fn(String, String)>::new(move |name: String, text: String| {
                    ui.dispatch(WorkspaceAction::Type { program: name.into(), source: text.into() })
                });
            let editor = module.create_editor(&host, on_type.into_js_value());
            browser.code_editor.editor.replace(Some(editor));
            browser.update_code_editor();
        });
        spawn_local(async move { finish(loaded(loading).await) });
    }
}
