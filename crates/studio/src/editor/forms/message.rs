//! A message's headers and properties.

use super::builder::FormBuilder;
use hopscope_engine::scenario::Outgoing;

pub(super) fn details(form: &mut FormBuilder, message: &mut Outgoing) {
    form.table("add-header", &mut message.headers, &[]);
    form.text("message-priority", &mut message.priority);
    form.text("message-expiration", &mut message.expiration);
    form.toggle("message-persistent", &mut message.persistent);
    form.toggle("message-mandatory", &mut message.mandatory);
    form.group("group-properties", false, |form| {
        form.text("message-cc", &mut message.cc);
        form.text("message-bcc", &mut message.bcc);
        form.text("message-correlation-id", &mut message.correlation_id);
        form.text("message-reply-to", &mut message.reply_to);
        form.text("message-content-type", &mut message.content_type);
        form.text("message-content-encoding", &mut message.content_encoding);
        form.text("message-id", &mut message.message_id);
        form.text("message-type", &mut message.kind);
        form.text("message-timestamp", &mut message.timestamp);
        form.text("message-user-id", &mut message.user_id);
        form.text("message-app-id", &mut message.app_id);
    });
}
