//! How a body is shown: as text, as JSON, or as binary data.

use hopscope_broker::amqp::Body;
use hopscope_studio::{BodyKind, BodyLayout};
use hopscope_view::explain::{plain, sentence, wire_line};
use serde_json::json;

use crate::programs::*;

fn layout(text: &str) -> BodyLayout {
    BodyLayout::of(&text.into())
}

#[test]
fn json_is_indented_with_its_numbers_and_its_keys_as_they_are() {
    let text = r#" {"z":12345678901234567890123, "a":[1.10,{},[ ],"x,\"{: "],"z":1e400}"#;
    let expected = r#"{
  "z": 12345678901234567890123,
  "a": [
    1.10,
    {},
    [],
    "x,\"{: "
  ],
  "z": 1e400
}"#;
    assert_eq!(
        layout(text),
        BodyLayout { kind: BodyKind::Json, text: expected.into(), is_cut: false }
    );
    for text in ["{broken}", "[1, 2", "[1] x", "[INFO] started", "42", ""] {
        assert_eq!(
            layout(text),
            BodyLayout { kind: BodyKind::Text, text: text.into(), is_cut: false }
        );
    }
}

#[test]
fn only_the_start_of_a_large_body_is_laid_out_wherever_that_ends() {
    let items = r#"{"é":-1.5e3,"b":[true,null,"\u00e9"]},"#.repeat(400);
    for padding in 0..45 {
        let laid_out = layout(&format!("[{}{items}0]", " ".repeat(padding)));
        assert_eq!((laid_out.kind, laid_out.is_cut), (BodyKind::Json, true), "{padding}");
    }
    for text in ["[".repeat(16 << 20), "é".repeat(8 << 20), "\0".repeat(16 << 20)] {
        let laid_out = layout(&text);
        assert!(laid_out.is_cut && laid_out.text.len() < 10_000);
    }
}

#[test]
fn binary_data_gets_a_hex_dump_even_if_it_is_valid_utf8() {
    let png = BodyLayout::of(&Body::from(b"\x89PNG\r\n\x1a\n\0A".as_slice()));
    assert_eq!(png.kind, BodyKind::Binary);
    assert_eq!(png.text, "00  89 50 4e 47 0d 0a 1a 0a  .PNG....\n08  00 41                    .A");
    assert_eq!(layout("\u{8}\u{1}\u{12}\u{3}tea").kind, BodyKind::Binary);
    assert_eq!(layout("two\r\n\tlines").kind, BodyKind::Text);
}

#[test]
fn sentences_and_the_wire_give_the_size_of_a_binary_body() {
    let mut programs = Programs::new();
    let body = json!({"$string": "ff".repeat(300)});
    programs.start("app", &[queue("q"), consume("q"), publish("", "q", body)]);
    let tab = programs.open();
    let (timeline, words) = (tab.session.project().player().timeline(), tab.session.words());
    let lines =
        timeline.each_event(0..tab.session.project().player().shown()).filter_map(|event| {
            wire_line(words, &event).map(|(_, line)| line).or_else(|| sentence(words, &event))
        });
    let text = plain(&lines.collect::<Vec<_>>().join("\n"));
    assert!(text.contains("published a binary message of 300 bytes"), "{text}");
    assert_eq!(text.matches("body=0xffffffffffffffff… (300 B)").count(), 2, "{text}");
    assert!(!text.contains(char::REPLACEMENT_CHARACTER));
}
