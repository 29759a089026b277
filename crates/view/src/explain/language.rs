//! The languages that Hopscope is translated into. Each has a folder in `content/locales`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// The language's name in that language.
    pub name: &'static str,
    pub(crate) is_right_to_left: bool,
}

impl Language {
    pub const ENGLISH: Language = Language { tag: "en", name: "English", is_right_to_left: false };
    pub const ALL: [Language; 4] = [
        Language::ENGLISH,
        Language { tag: "tr", name: "Türkçe", is_right_to_left: false },
        Language { tag: "de", name: "Deutsch", is_right_to_left: false },
        Language { tag: "fa", name: "فارسی", is_right_to_left: true },
    ];

    /// Finds a language by its BCP 47 tag. The region is ignored: `de-AT` is German.
    pub fn find(tag: &str) -> Option<Language> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    /// The value for HTML's `dir` attribute.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }
}
