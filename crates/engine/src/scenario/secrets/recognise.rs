//! Recognises passwords, tokens and keys by their names and by their forms.

use super::STAND_IN;
use hopscope_broker::amqp::Value;

/// What an import leaves in place of a secret.
pub const REMOVED: &str = "(removed)";
/// How the name of a secret ends, in any case and without punctuation.
const ENDINGS: &str = "password passwords passwordhash passwd pwd passphrase secret secrets token \
    credential credentials authorization connectionstring apikey accesskey accountkey authkey \
    encryptionkey privatekey secretkey signingkey";
/// These count only as a whole last word, as many harmless names end in their letters.
const LAST_WORDS: [&str; 5] = ["auth", "cookie", "jwt", "pass", "sig"];

pub fn names_a_secret(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let name = name.trim_end_matches(|it: char| !it.is_ascii_alphabetic());
    let words = || name.split(|it: char| !it.is_ascii_alphanumeric());
    let letters: String = words().collect();
    ENDINGS.split(' ').any(|ending| letters.ends_with(ending))
        || words().next_back().is_some_and(|word| LAST_WORDS.contains(&word))
}

/// True for an entry of a table that is a secret, has one inside, or stands in for one.
pub(crate) fn is_secret(name: &str, value: &Value) -> bool {
    match value {
        Value::Void | Value::Bool(_) => false,
        _ if names_a_secret(name) => true,
        Value::Text(text) => {
            text.starts_with(STAND_IN) || text.contains(REMOVED) || has_secret(text)
        }
        Value::List(items) => items.iter().any(|item| is_secret("", item)),
        Value::Table(table) => {
            table.iter().any(|(name, it)| has_secret(name) || is_secret(name, it))
        }
        Value::RawText(_) | Value::ByteArray(_) => is_secret(name, &value.to_plain()),
        _ => false,
    }
}

pub fn has_secret(text: &str) -> bool {
    clean_text(text) != text
}

/// Removes the user and password of each URI in a text, and the values of settings such as
/// `?password=…`. A text with any other secret in it is replaced as a whole.
pub fn clean_text(text: &str) -> String {
    let mut pieces = text.split("://");
    let first = pieces.next().into_iter();
    let cleaned: Vec<_> = first.chain(pieces.map(without_login)).map(without_settings).collect();
    let cleaned = cleaned.join("://");
    if has_secret_field(&cleaned) || has_credential(&cleaned) { REMOVED.into() } else { cleaned }
}

/// Removes a URI's login. People leave `/`, `@` and spaces in it unescaped, so it runs to the last
/// `@`.
fn without_login(after_scheme: &str) -> &str {
    let starts_with_login = |ends: &[char]| {
        after_scheme.split(ends).next().is_some_and(|start| start.contains([':', '@']))
    };
    let has_login = starts_with_login(&[' ', '\t', '\n']) || starts_with_login(&['/', '?', '\n']);
    after_scheme.rsplit_once('@').filter(|_| has_login).map_or(after_scheme, |(_, host)| host)
}

fn without_settings(text: &str) -> String {
    let settings = text.split_inclusive(['?', '&', ';']).map(|setting| {
        let secret = setting.match_indices('=').find(|(at, _)| follows_secret_name(setting, *at));
        let separator = &setting[setting.trim_end_matches(['?', '&', ';']).len()..];
        secret.map_or(setting.to_owned(), |(at, _)| {
            format!("{}={REMOVED}{separator}", &setting[..at])
        })
    });
    settings.collect()
}

/// True if a secret's name ends at `at`. It reads only the last 32 bytes, to stay fast on a long
/// text.
fn follows_secret_name(text: &str, at: usize) -> bool {
    names_a_secret(&text[text.floor_char_boundary(at.saturating_sub(32))..at])
}

/// True if the text has a secret's name as a key of JSON, YAML or an HTTP header. A bare colon, as
/// in `token:renewed`, is part of a word.
fn has_secret_field(text: &str) -> bool {
    text.match_indices(':').any(|(at, _)| {
        let is_field =
            text[..at].ends_with(['"', '\'', ' ']) || text[at + 1..].starts_with(['"', '\'', ' ']);
        is_field && follows_secret_name(text, at)
    })
}

/// True if the text has an HTTP credential, a JSON Web Token or a private key.
pub(super) fn has_credential(text: &str) -> bool {
    let mut previous = "";
    let is_credential = |word| {
        let (scheme, word): (&str, &str) = (std::mem::replace(&mut previous, word), word);
        let is_prose =
            word.bytes().skip(1).all(|it| it.is_ascii_lowercase() || b".,".contains(&it));
        let is_scheme = scheme.eq_ignore_ascii_case("bearer") || scheme == "Basic";
        is_scheme && !is_prose || word.starts_with("eyJ") && word.contains('.')
    };
    text.split([' ', '"', '\'']).any(is_credential) || text.contains("PRIVATE KEY-----")
}
