//! Findings, each with its reason and its fix.

use hopscope_broker::Version;
use hopscope_engine::scenario::NodeId;
use hopscope_studio::lint::{Finding, grouped};
use hopscope_studio::project::Project;
use hopscope_studio::session::{DebugAction, EditAction};
use yew::prelude::*;

use crate::web::controls::{Ui, more_than_listed, sentence};

/// How many findings of one rule are listed.
const MOST_LISTED: usize = 100;

pub fn all(ui: &Ui, project: &Project) -> Html {
    let findings = project.pane().findings();
    let lead = match findings {
        _ if project.has_external_clients() => "advice-lead-program",
        [] => "advice-none",
        _ => "advice-lead",
    };
    let cards = by_rule(ui, findings.iter().enumerate(), |index, finding| {
        let show = finding
            .node
            .clone()
            .map(|node| ui.button("", "advice-show", DebugAction::Inspect(node)));
        card(ui, Some(index), finding, show.unwrap_or_default())
    });
    html! {
        <div class="subject">
            <h2>{ui.words.with("advice-count", [("count", findings.len().into())])}</h2>
            <p class="note">{ui.say(lead)}</p>
            {cards}
        </div>
    }
}

pub fn on_node(ui: &Ui, findings: &[Finding], node: &NodeId) -> Html {
    let own =
        findings.iter().enumerate().filter(|(_, finding)| finding.node.as_ref() == Some(node));
    by_rule(ui, own, |index, finding| card(ui, Some(index), finding, Html::default()))
}

/// What an upgrade changes. A fix is applied from the card of its node, on the newer side.
pub fn of_upgrade(ui: &Ui, findings: &[&Finding], version: Version) -> Html {
    let heading = [("count", findings.len().into()), ("version", version.name().into())];
    html! {
        <section class="findings">
            <h2>{ui.words.with("upgrade-count", heading)}</h2>
            {by_rule(ui, findings.iter().copied().enumerate(), |_, finding| card(ui, None, finding, Html::default()))}
        </section>
    }
}

/// Shows the first finding of each rule, and folds the others under it.
fn by_rule<'a>(
    ui: &Ui,
    findings: impl Iterator<Item = (usize, &'a Finding)>,
    card: impl Fn(usize, &Finding) -> Html,
) -> Html {
    let groups = grouped(findings).into_iter().map(|group| {
        let mut cards = group.iter().take(MOST_LISTED).map(|&(index, finding)| card(index, finding));
        let (first, others) = (cards.next(), group.len() - 1);
        let key = format!("{}-{}", group[0].1.rule, group[0].1.is_about_upgrade);
        html! {
            <div {key} class="finding-group">
                {first}
                if others > 0 {
                    <details>
                        <summary>{ui.words.with("advice-more-of-rule", [("count", others.into())])}</summary>
                        {for cards}
                        {more_than_listed(ui, group.len().saturating_sub(MOST_LISTED))}
                    </details>
                }
            </div>
        }
    });
    groups.collect()
}

/// `index` is the finding's among those of the active pane. Without it, the fix is only told.
fn card(ui: &Ui, index: Option<usize>, finding: &Finding, show: Html) -> Html {
    html! {
        <div class="finding">
            <p>{sentence(&finding.reason(&ui.words))}</p>
            if let Some(label) = finding.fix_label(&ui.words) {
                if let Some(index) = index.filter(|_| finding.fix.is_some()) {
                    <button class="fix" onclick={ui.on(EditAction::ApplyFix(index))}><span>{sentence(&label)}</span></button>
                } else {
                    <p><strong>{ui.say("advice-fix")}</strong>{" "}{sentence(&label)}</p>
                }
            }
            {show}
        </div>
    }
}
