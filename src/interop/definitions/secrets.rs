//! Keeps passwords, hashes and the credentials of URIs out of all that is taken over.

use crate::amqp::{Name, Table, Value};

const REMOVED: &str = "(removed)";
/// How the name of a secret ends, in any case and without punctuation.
const SECRET_NAMES: [&str; 13] = [
    "password",
    "passwords",
    "passwordhash",
    "passwd",
    "pwd",
    "passphrase",
    "secret",
    "token",
    "credentials",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
];

fn names_a_secret(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let letters = letters.to_ascii_lowercase();
    SECRET_NAMES.iter().any(|ending| letters.ends_with(ending))
}

/// Without the user and password of each URI in it, and without the values of settings such as
/// `?password=…`.
pub(super) fn clean_text(text: &str) -> Name {
    let mut pieces = text.split("://");
    let first = pieces.next().into_iter();
    let cleaned: Vec<_> = first.chain(pieces.map(without_login)).map(without_settings).collect();
    cleaned.join("://").into()
}

/// People write `/`, `@` and spaces in a password unescaped, so it runs to the last `@`.
fn without_login(after_scheme: &str) -> &str {
    let first_word = after_scheme.split(char::is_whitespace).next().unwrap_or_default();
    let has_login = first_word.contains([':', '@']);
    after_scheme.rsplit_once('@').filter(|_| has_login).map_or(after_scheme, |(_, host)| host)
}

fn without_settings(text: &str) -> String {
    let settings = text.split_inclusive(['?', '&', ';']).map(|setting| {
        let secret = setting.match_indices('=').map(|(at, _)| at).find(|&at| {
            // Only the end of a name counts, and a long text is not searched again and again.
            names_a_secret(&setting[setting.floor_char_boundary(at.saturating_sub(32))..at])
        });
        let separator = &setting[setting.trim_end_matches(['?', '&', ';']).len()..];
        secret.map_or(setting.to_owned(), |at| format!("{}={REMOVED}{separator}", &setting[..at]))
    });
    settings.collect()
}

pub(super) fn clean_table(table: &Table) -> Table {
    let entries = table.iter().map(|(name, value)| {
        let is_secret = names_a_secret(name) && !matches!(value, Value::Void | Value::Bool(_));
        (clean_text(name), if is_secret { REMOVED.into() } else { clean_value(value) })
    });
    entries.collect()
}

fn clean_value(value: &Value) -> Value {
    match value {
        Value::Text(text) => Value::Text(clean_text(text)),
        Value::List(items) => Value::List(items.iter().map(clean_value).collect()),
        Value::Table(table) => Value::Table(clean_table(table)),
        plain => plain.clone(),
    }
}
