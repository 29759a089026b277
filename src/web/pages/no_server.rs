//! The live page where no server answers, as on a static site: how to start one.

use hopscope_studio::session::ShareAction;
use yew::prelude::*;

use crate::web::controls::Ui;

const COMMAND: &str = "hopscope serve";

pub fn page(ui: &Ui) -> Html {
    html! {
        <main class="no-server">
            <div class="blank welcome">
                <h1>{ui.say("live-missing-title")}</h1>
                <p>{ui.say("live-missing")}</p>
                <p class="floating command">
                    <code dir="ltr">{COMMAND}</code>
                    {ui.button("primary", "copy-text", ShareAction::Copy(COMMAND.into()))}
                </p>
                <p class="note">{ui.say("live-missing-next")}</p>
                <a href="docs/serve.html" hreflang="en">{ui.say("live-missing-docs")}</a>
            </div>
        </main>
    }
}
