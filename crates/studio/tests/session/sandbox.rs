//! What opens beside the diagram: the card, the message form, and the offer of a next node.

use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::sim::Sender;
use hopscope_studio::editor::{NodeKind, Pointer, Selected};
use hopscope_studio::project::{Form, Panel};
use hopscope_studio::session::*;
use hopscope_view::scene::geometry::{Point, point};

use crate::tab::Tab;

fn resize(tab: &mut Tab, size: Point, bottom: f64) {
    tab.apply(ViewAction::Resize {
        side: 0,
        size,
        covered: [point(0.0, 60.0), point(0.0, bottom)],
    });
}

#[test]
fn a_card_is_on_screen_and_never_covers_its_own_node() {
    for example in EXAMPLES {
        let mut tab = Tab::open(&format!("example/{}", example.id));
        resize(&mut tab, point(1280.0, 690.0), 60.0);
        assert_eq!(tab.session.card_place(), None);
        for node in tab.session.project().editor().diagram().clone().nodes.values() {
            tab.apply(EditAction::Select(Selected::Node(node.id.clone())));
            let left = tab.session.card_place().unwrap().x;
            let body = tab.session.project().editor().camera.rect_to_screen(node.footprint());
            assert!((0.0..=980.0).contains(&left), "{}", example.id);
            assert!(
                left >= body.max.x || left + 300.0 <= body.min.x,
                "{} {:?}",
                example.id,
                node.id
            );
        }
    }
}

#[test]
fn a_sheet_pushes_the_selected_node_into_view() {
    let mut tab = Tab::open("example/hello-world");
    resize(&mut tab, point(390.0, 700.0), 60.0);
    tab.apply(ViewAction::ZoomIn);
    tab.select("receiver");
    resize(&mut tab, point(390.0, 700.0), 420.0);
    let editor = tab.session.project().editor();
    let centre = editor.diagram().nodes[&tab.node("receiver").unwrap()].centre;
    assert!(editor.camera.clear_view().contains(centre));
}

#[test]
fn a_card_has_a_few_fields_and_the_rest_under_more() {
    let mut tab = Tab::open("sandbox");
    for name in ["shop", "orders", "audit", "archiver"] {
        tab.select(name);
        let form = tab.session.form(Form::Inspector);
        let (main, more) = form.split_at_more();
        assert!((3..=7).contains(&main.len()) && !more.is_empty(), "{name}");
    }
}

#[test]
fn a_message_starts_from_the_selected_producer_exchange_or_queue() {
    let mut tab = Tab::open("sandbox");
    let mut sender_for = |name| {
        tab.select(name);
        let draft = &tab.session.project().draft;
        let from = match draft.sender() {
            Sender::Producer(name) => name.to_string(),
            Sender::User(exchange) => format!("exchange {}", exchange.name),
        };
        (tab.session.shows_send_form(), from, draft.outgoing().key == Some(name.into()))
    };
    assert_eq!(sender_for("shop"), (true, "shop".into(), false));
    assert_eq!(sender_for("orders"), (true, "exchange orders".into(), false));
    assert_eq!(sender_for("audit"), (true, "exchange ".into(), true));
    assert_eq!(sender_for("archiver"), (false, "shop".into(), false));
    assert!(tab.session.send_button_place().is_some());
}

#[test]
fn an_edge_dropped_on_empty_paper_offers_the_next_node_as_one_edit() {
    let mut tab = Tab::open("sandbox");
    let editor = tab.session.project().editor();
    let (camera, edges) = (editor.camera, editor.diagram().edges.len());
    let port = editor.diagram().nodes[&tab.node("audit").unwrap()].port().unwrap();
    let [from, to] = [port, port + point(40.0, 900.0)]
        .map(|at| Pointer { at: camera.to_screen(at), ..Pointer::default() });
    tab.apply(PointerAction::Press { side: 0, pointer: from });
    tab.apply(PointerAction::Move(to));
    tab.apply(PointerAction::Release(to));
    let offer = tab.session.project().editor().next_node_offer().unwrap();
    assert_eq!(offer.kinds, [NodeKind::Consumer, NodeKind::Exchange]);

    tab.apply(EditAction::AddNextNode(NodeKind::Consumer));
    assert_eq!(tab.session.project().editor().diagram().edges.len(), edges + 1);
    assert!(tab.has_node("consumer-1") && tab.session.pending_name().is_some());
    tab.apply(EditAction::Undo);
    assert!(!tab.has_node("consumer-1") && !tab.session.project().editor().can_undo());
}

#[test]
fn a_panel_stays_open_while_it_has_a_refused_value() {
    let mut tab = Tab::open("sandbox");
    tab.apply(DebugAction::ShowPanel(Panel::Scenario));
    tab.fill(Form::Inspector, "Seed", "many");
    tab.apply(DebugAction::ClosePanel);
    assert_eq!(tab.session.project().debugger.panel, Panel::Scenario);
    tab.apply(FormAction::CancelAll);
    tab.apply(DebugAction::ClosePanel);
    assert_eq!(tab.session.project().debugger.panel, Panel::Inspector);
}

#[test]
fn the_course_brings_the_controls_in_one_at_a_time() {
    let tools = [Tool::Speed, Tool::Why, Tool::Events, Tool::Advice];
    let shown = |tab: &Tab| tools.iter().filter(|&&tool| tab.session.shows(tool)).count();
    for (lesson, count) in
        [("five-steps", 0), ("fifo", 1), ("direct", 2), ("topic", 3), ("acks", 4)]
    {
        let mut tab = Tab::open(&format!("lesson/{lesson}"));
        if tab.session.project().phase() == Some(hopscope_studio::project::Phase::Predicting) {
            assert_eq!(shown(&tab), 0, "{lesson}");
        }
        tab.apply(LessonAction::ShowSolution);
        assert_eq!(
            (shown(&tab), tab.session.introduction().is_some()),
            (count, count > 0),
            "{lesson}"
        );
        tab.apply(SettingsAction::AllTools(true));
        assert_eq!(shown(&tab), tools.len());
    }
}

#[test]
fn the_advice_follows_an_edit_an_undo_and_a_redo() {
    let rules = |tab: &Tab| {
        Vec::from_iter(tab.session.project().pane().findings().iter().map(|it| it.rule))
    };
    let mut tab = Tab::open("sandbox");
    let text = "exchange=[{name='x'}]\nqueue=[{name='q'}]\nbinding=[{source='x',queue='q'}]
        producer=[{name='p',exchange='x',send=[{}]}]";
    tab.open_file("bound.toml", text);
    assert_eq!(rules(&tab), [""; 0]);
    tab.select("q");
    tab.press("Delete");
    assert_eq!(rules(&tab), ["unbound-exchange"]);
    tab.apply(EditAction::Undo);
    assert_eq!(rules(&tab), [""; 0]);
    tab.apply(EditAction::Redo);
    assert_eq!(rules(&tab), ["unbound-exchange"]);
}
