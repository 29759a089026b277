//! Compares a query with a text, whatever their case, accents and punctuation.

/// A text as its words in lower case and without accents, each after one space.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Folded(String);

impl Folded {
    pub(super) fn new(text: &str) -> Folded {
        let letters: String = text.to_lowercase().chars().filter_map(fold_letter).collect();
        let words = letters.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        Folded(words.flat_map(|word| [" ", word]).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// True if `part` is in this text, from the start of a word.
    pub(super) fn contains(&self, part: &Folded) -> bool {
        self.0.contains(singular(&part.0))
    }

    /// True if the two differ at most in spaces and a plural, as `basicQos` and `basic.qos` do.
    pub(super) fn is_same_name(&self, other: &Folded) -> bool {
        singular(&self.0.replace(' ', "")) == singular(&other.0.replace(' ', ""))
    }
}

/// Drops the `s` of an English plural. A short word keeps it, or it would match too much.
fn singular(text: &str) -> &str {
    text.strip_suffix('s').filter(|stem| stem.trim().len() > 2).unwrap_or(text)
}

/// The letter as a keyboard of another language types it. `None` for a mark that is often left out.
fn fold_letter(letter: char) -> Option<char> {
    Some(match letter {
        // Accents, Arabic vowel marks, and the zero-width non-joiner.
        '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{655}' | '\u{200c}' => return None,
        'ä' | 'â' => 'a',
        'ç' => 'c',
        'ğ' => 'g',
        'ı' | 'î' => 'i',
        'ö' => 'o',
        'ş' => 's',
        'ü' | 'û' => 'u',
        'ي' => 'ی',
        'ك' => 'ک',
        'آ' | 'أ' => 'ا',
        other => other,
    })
}
