//! The overview of a large system, in place of its diagram: a card for each group.

use hopscope_studio::session::{NavigatorAction, Session};
use yew::prelude::*;

use crate::web::controls::{Ui, more_than_listed};

pub fn overview(ui: &Ui, session: &Session) -> Html {
    let Some(overview) = session.open_overview() else { return Html::default() };
    let cards = overview.cards(session.project().player(), &ui.words).into_iter().map(|card| {
        let node = overview.graph().nodes[card.main_node].0.clone();
        html! {
            <>
                if let Some(heading) = card.heading { <h2>{heading}</h2> }
                <button class={classes!(card.has_traffic.then_some("busy"))} onclick={ui.on(NavigatorAction::EnterGroup(node))}>
                    <bdi>{card.name}</bdi><span>{card.counts}</span><span>{card.traffic}</span>
                </button>
            </>
        }
    });
    html! {
        <div class="overview" role="group" aria-label={ui.say("overview-groups")}>
            {for cards}
            {more_than_listed(ui, overview.unlisted())}
        </div>
    }
}
