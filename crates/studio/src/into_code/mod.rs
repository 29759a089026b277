//! "Turn into code": replaces a drawn client with its short file, if the run then has the same outcome.

mod obstacles;
mod trial;

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;
use hopscope_engine::scenario::{
    Expectation, ExpectedEvent, NodeId, Program, ProgramLanguage, Scenario,
};
use hopscope_formats::export::{ClientFiles, Format};
use hopscope_view::explain::Words;

error_enum! {
    /// Why a program would not do what the drawn client does.
    pub enum Obstacle {
        Idle = "into-code-idle",
        Threads = "into-code-threads",
        Action { action: &'static str } = "into-code-action",
        SharedConnection = "into-code-shared-connection",
        TemporaryQueue { queue: Name } = "into-code-temporary-queue",
        UnseenLoss = "into-code-unseen-loss",
        GoesOn = "into-code-goes-on",
        Waits = "into-code-waits",
        Order = "into-code-order",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    pub scenario: Scenario,
    pub program: Name,
    /// How many expectations and captions are gone, as they ask what only a drawn client shows.
    pub removed: usize,
    /// The messages end alike, but other consumers get them, as a program subscribes last.
    pub shares_differently: bool,
}

/// The error has a sentence for each reason.
pub fn replace(
    scenario: &Scenario,
    client: &NodeId,
    language: ProgramLanguage,
    words: &Words,
) -> Result<Replacement, Vec<String>> {
    let refusal = |obstacle: Obstacle| vec![words.error(&obstacle)];
    let format = match language {
        ProgramLanguage::Python => Format::Python,
        ProgramLanguage::JavaScript => Format::JavaScript,
    };
    let file = ClientFiles::new(scenario, format).of(client, words);
    let file = file.ok_or_else(|| refusal(Obstacle::Idle))?;
    if !file.differences.is_empty() {
        return Err(file.differences);
    }
    obstacles::check(scenario, client, language).map_err(refusal)?;
    let shares_differently = trial::run(scenario, client, language).map_err(refusal)?;

    let program = Program::new(file.name.into(), language, file.text.into());
    let mut changed = scenario.clone();
    let stem = Name::from(program.stem());
    changed.rename(client, &stem);
    remove_client(&mut changed, &client.renamed(stem));
    // Run all starts programs in their order, and those that subscribe must be there first.
    let subscribes = |it: &Program| it.source.contains("consume(");
    let is_consumer = matches!(client, NodeId::Consumer(_));
    let place = changed.programs.iter().position(|it| is_consumer && !subscribes(it));
    let name = program.name.clone();
    changed.programs.insert(place.unwrap_or(changed.programs.len()), program);
    let count = |it: &Scenario| it.expectations.len() + it.captions.len();
    let removed = count(scenario) - count(&changed);
    Ok(Replacement { scenario: changed, program: name, removed, shares_differently })
}

/// Keeps what names the client, as that name now means the program.
fn remove_client(scenario: &mut Scenario, client: &NodeId) {
    let consumer =
        scenario.consumer(client.name()).filter(|_| matches!(client, NodeId::Consumer(_)));
    let sources: Vec<_> = consumer.into_iter().flat_map(|it| it.sources()).collect();
    // Only the program's connection can own an exclusive queue, so that moves into the code.
    for source in &sources {
        if scenario.queue(source).is_some_and(|queue| queue.exclusive) {
            scenario.remove(&NodeId::Queue(source.clone()));
        }
    }
    let stays = |it: &Expectation| {
        let named = match (client, it.event) {
            (_, event) if event.applies_to_program() => return true,
            (NodeId::Producer(_), ExpectedEvent::Begun | ExpectedEvent::Skipped) => return true,
            (NodeId::Producer(_), _) => &it.producer,
            (_, ExpectedEvent::Begun | ExpectedEvent::Skipped | ExpectedEvent::NotSent) => {
                &it.consumer
            }
            _ => return true,
        };
        let is_other_queue = |queue: &Name| sources.iter().all(|source| source.name != *queue);
        named
            .as_ref()
            .map_or(it.queue.as_ref().is_some_and(is_other_queue), |it| it != client.name())
    };
    let Scenario { actions, mut captions, mut expectations, .. } = scenario.clone();
    expectations.retain(stays);
    captions.retain(|caption| caption.on.as_ref().is_none_or(stays));
    scenario.remove(client);
    (scenario.actions, scenario.captions, scenario.expectations) =
        (actions, captions, expectations);
}
