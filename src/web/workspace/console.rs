//! What the processes have printed.

use std::rc::Rc;

use hopscope_studio::Same;
use hopscope_studio::programs::{ConsoleContent, ConsoleLine};
use yew::prelude::*;

use crate::web::controls::{Ui, sentence, source_link};

/// A render compares blocks of this many lines, and the browser lays out only those in view.
const BLOCK_LINES: u64 = 50;

pub fn console(ui: &Ui, lines: &[&Rc<ConsoleLine>], is_silent: bool) -> Html {
    let block_of = |line: &ConsoleLine| line.serial / BLOCK_LINES;
    let newest = lines.last().map(|line| line.serial);
    let blocks = lines.chunk_by(|a, b| block_of(a) == block_of(b)).map(|block| {
        let lines: Vec<_> = block.iter().map(|&line| Same(line.clone())).collect();
        let is_last = lines.last().map(|line| line.serial) == newest;
        html! { <Block key={block_of(block[0])} ui={ui.clone()} {lines} {is_last} /> }
    });
    html! {
        <div class="console" role="region" aria-label={ui.say("code-console")} aria-live={if is_silent { "off" } else { "polite" }} tabindex="0">
            <div>{for blocks}</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BlockProps {
    ui: Ui,
    lines: Vec<Same<ConsoleLine>>,
    is_last: bool,
}

#[component]
fn Block(BlockProps { ui, lines, is_last }: &BlockProps) -> Html {
    let newest = lines.last().filter(|_| *is_last);
    let rows = lines.iter().map(|line| {
        html! { <Row key={line.serial} ui={ui.clone()} line={line.clone()} is_newest={Some(line) == newest} /> }
    });
    html! { <div class="console-block">{for rows}</div> }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    ui: Ui,
    line: Same<ConsoleLine>,
    is_newest: bool,
}

#[component]
fn Row(RowProps { ui, line, is_newest }: &RowProps) -> Html {
    let (class, text) = match &line.content {
        ConsoleContent::Output(text) => ("printed", html! { {text} }),
        ConsoleContent::ErrorOutput(text) => ("printed is-error", html! { {text} }),
        ConsoleContent::Uncaught(text) => ("printed is-error uncaught", html! { {text} }),
        ConsoleContent::Notice(notice) => (
            if notice.is_error() { "remark is-error" } else { "remark" },
            sentence(&ui.words.error(notice)),
        ),
    };
    // Tab would otherwise have to pass every line.
    let is_tab_stop = *is_newest || matches!(line.content, ConsoleContent::Uncaught(_));
    html! {
        <p {class}>
            <bdi class="process-label">{line.process.to_string()}</bdi>{" "}
            <span class="console-text" dir="auto">{text}</span>
            if let Some(source) = &line.source { {" "}{source_link(ui, "code-line", source, &line.process, is_tab_stop)} }
        </p>
    }
}
