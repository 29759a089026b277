//! In a snapshot, a scenario and its parts are JSON, which the page has the code to read anyway.

use hopscope_broker::snapshot::{Reader, Snapshot, Writer, malformed};

use super::document::Document;
use super::file::to_sparse_json;
use super::{Consumer, Expectation, Producer, Scenario};

macro_rules! as_json {
    ($($kind:ty),*) => {$(
        impl Snapshot for $kind {
            fn write_to(&self, to: &mut Writer) {
                to.write(&to_sparse_json(self).to_string());
            }

            fn read_from(from: &mut Reader) -> Self {
                let document = Document::json(from.text());
                document.and_then(|document| document.read()).unwrap_or_else(|_| malformed())
            }
        }
    )*};
}

as_json!(Scenario, Producer, Consumer, Expectation);
