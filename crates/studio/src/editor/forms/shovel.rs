//! The form of a shovel. Its fields are the keys of its parameter.

use super::builder::FormBuilder;
use super::queue::named;
use crate::editor::EditError;
use hopscope_broker::{AckMode, Address};
use hopscope_engine::scenario::Scenario;

pub(super) fn describe(form: &mut FormBuilder, scenario: &mut Scenario, at: &Address) {
    let Some(parameter) = scenario.parameters.iter_mut().rfind(|it| it.is_shovel_at(at)) else {
        return;
    };
    let (mode, prefetch, headers) = ("ack-mode", "src-prefetch-count", "dest-add-forward-headers");
    let value = &mut parameter.value;
    form.note("about-shovel");
    form.argument_choice(mode, value, AckMode::NAMES[0].into(), named(&AckMode::NAMES[1..]));
    form.argument::<i64>(prefetch, value);
    form.more();
    form.argument_toggle(headers, value);
    form.table("add-setting", value, &[mode, prefetch, headers]);
    if parameter.shovel().is_none() {
        form.error = form.error.take().or(Some(EditError::UnusableShovel));
    }
}
