//! The page's URL, as far as the session reads and builds it.

const LANGUAGE: &str = "lang=";

/// An absolute URL that a browser has normalised.
#[derive(Clone, Debug, Default)]
pub(super) struct Url {
    /// Everything before the query.
    page: String,
    /// Without its `?`.
    query: String,
    /// With its `#`, and without the query that may follow it.
    fragment: String,
    fragment_query: String,
}

impl Url {
    pub(crate) fn parse(url: &str) -> Url {
        let split = |text: &str| {
            let (before, query) = text.split_once('?').unwrap_or((text, ""));
            (before.to_owned(), query.to_owned())
        };
        let (before, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let ((page, query), (fragment, fragment_query)) = (split(before), split(fragment));
        Url { page, query, fragment, fragment_query }
    }

    pub(crate) fn fragment(&self) -> &str {
        &self.fragment
    }

    pub(crate) fn set_fragment(&mut self, fragment: &str) {
        (self.fragment, self.fragment_query) = (fragment.to_owned(), String::new());
    }

    /// The whole URL of this page with another fragment.
    pub(crate) fn with_fragment(&self, fragment: &str) -> String {
        let separator = if self.query.is_empty() { "" } else { "?" };
        format!("{}{separator}{}{fragment}", self.page, self.query)
    }

    /// The whole URL of a file in the page's folder.
    pub(crate) fn sibling(&self, file: &str) -> String {
        let folder = self.page.rsplit_once('/').map_or("", |(folder, _)| folder);
        format!("{folder}/{file}")
    }

    /// All that follows `src=` in the fragment's query. An address may stand there as it is, or escaped.
    pub(crate) fn source(&self) -> Option<String> {
        let (_, source) = self.fragment_query.split_once("src=")?;
        let is_escaped = !source.contains('/');
        Some(if is_escaped {
            percent_encoding::percent_decode_str(source).decode_utf8_lossy().into()
        } else {
            source.into()
        })
    }

    pub(crate) fn language_in_query(&self) -> Option<&str> {
        language_in(&self.query)
    }

    pub(crate) fn language_in_fragment(&self) -> Option<&str> {
        language_in(&self.fragment_query)
    }

    /// Names the language in the query and nowhere else. Returns the whole URL.
    pub(crate) fn set_language(&mut self, tag: &str) -> String {
        let language = format!("{LANGUAGE}{tag}");
        let others = self.query.split('&').filter(|it| !it.is_empty() && !it.starts_with(LANGUAGE));
        self.query = others.chain([&*language]).collect::<Vec<_>>().join("&");
        self.fragment_query.clear();
        self.with_fragment(&self.fragment)
    }
}

fn language_in(query: &str) -> Option<&str> {
    query.split('&').find_map(|parameter| parameter.strip_prefix(LANGUAGE))
}
