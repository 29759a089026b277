//! Finds lessons, examples and glossary terms: by the reader's words, and by RabbitMQ's own.

mod text;

use std::collections::BTreeMap;

use hopscope_engine::examples::{EXAMPLES, Example};
use hopscope_view::explain::Words;
use serde::Deserialize;

use crate::lesson::course::{COURSE, CourseLesson};
use crate::lesson::glossary;
use crate::session::translated;
use text::Folded;

/// All that can be found, in one language. It takes some time to make, and little to search.
pub struct Index {
    lessons: Vec<Entry<&'static CourseLesson>>,
    examples: Vec<Entry<&'static Example>>,
    terms: Vec<Entry<&'static str>>,
}

/// A lesson, an example or a term's id, with the texts that show it among the results.
#[derive(Debug, PartialEq)]
pub struct Hit<T> {
    pub item: T,
    pub title: String,
    /// A lesson's chapter, an example's description, or a term's meaning in Markdown.
    pub detail: String,
}

/// What a query has found. In each list, the best comes first.
pub struct Hits<'a> {
    pub lessons: Vec<&'a Hit<&'static CourseLesson>>,
    pub examples: Vec<&'a Hit<&'static Example>>,
    pub terms: Vec<&'a Hit<&'static str>>,
}

struct Entry<T> {
    hit: Hit<T>,
    title: Folded,
    /// The keywords of each subject that it teaches, with its place in that subject's list.
    keywords: Vec<(Folded, usize)>,
    body: Folded,
}

/// How well an entry matches, from best to worst. A number is a place in a subject's list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Keyword(usize),
    Title,
    PartOfKeyword(usize),
    Body,
}

/// A table of `content/keywords.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    pub keywords: Vec<String>,
    #[serde(default)]
    pub lessons: Vec<String>,
    #[serde(default)]
    pub examples: Vec<String>,
}

/// The subject of each glossary term, by the term's id.
pub fn subjects() -> BTreeMap<String, Subject> {
    toml::from_str(include_str!("../../../../content/keywords.toml"))
        .expect("a test reads the keywords")
}

impl Index {
    pub fn new(words: &Words) -> Index {
        let mut subjects = subjects();
        // A term's name in the reader's language is one more keyword.
        for (id, subject) in &mut subjects {
            let Some((name, _)) = glossary::entry(words, id) else { continue };
            subject.keywords.extend(name.split_terminator(['(', ')']).map(str::to_owned));
        }
        let keywords = |place_in: &dyn Fn(&str, &Subject) -> Option<usize>| {
            let mut all = Vec::new();
            for (term, subject) in &subjects {
                let Some(place) = place_in(term, subject) else { continue };
                all.extend(subject.keywords.iter().map(|keyword| (Folded::new(keyword), place)));
            }
            all
        };
        let lessons = COURSE.iter().map(|item| {
            let summary = item.summary(words);
            let saw = if item.is_incident() { "" } else { &summary.saw };
            let body = format!("{} {saw}", summary.text).replace("](term:", " ");
            let detail = words.say(&format!("course-{}", item.chapter));
            let keywords = keywords(&|_, it| it.lessons.iter().position(|id| id == item.id));
            Entry::new(Hit { item, title: summary.title, detail }, keywords, &body)
        });
        let examples = EXAMPLES.iter().map(|item| {
            let scenario = item.scenario();
            let title = translated(words, &scenario.title);
            let detail = translated(words, &scenario.description);
            let keywords = keywords(&|_, it| it.examples.iter().position(|id| id == item.id));
            Entry::new(Hit { item, title, detail: detail.clone() }, keywords, &detail)
        });
        let terms = glossary::terms().filter_map(|item| {
            let (title, detail) = glossary::entry(words, item)?;
            let keywords = keywords(&|term, _| (term == item).then_some(0));
            Some(Entry::new(Hit { item, title, detail: detail.clone() }, keywords, &detail))
        });
        Index { lessons: lessons.collect(), examples: examples.collect(), terms: terms.collect() }
    }

    /// The entries that have every word of the query. A query without words finds nothing.
    pub fn find(&self, query: &str) -> Hits<'_> {
        Hits {
            lessons: best_first(&self.lessons, query),
            examples: best_first(&self.examples, query),
            terms: best_first(&self.terms, query),
        }
    }
}

impl Hits<'_> {
    pub fn count(&self) -> usize {
        self.lessons.len() + self.examples.len() + self.terms.len()
    }
}

fn best_first<'a, T>(entries: &'a [Entry<T>], query: &str) -> Vec<&'a Hit<T>> {
    let whole = Folded::new(query);
    let parts: Vec<_> =
        query.split_whitespace().map(Folded::new).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        return Vec::new();
    }
    let mut ranked: Vec<_> =
        entries.iter().filter_map(|it| Some((it.rank(&whole, &parts)?, &it.hit))).collect();
    ranked.sort_by(|(a, _), (b, _)| a.cmp(b));
    ranked.into_iter().map(|(_, hit)| hit).collect()
}

impl<T> Entry<T> {
    fn new(hit: Hit<T>, keywords: Vec<(Folded, usize)>, body: &str) -> Entry<T> {
        Entry { title: Folded::new(&hit.title), hit, keywords, body: Folded::new(body) }
    }

    /// Unless the whole query is a keyword, the entry ranks as its worst part does.
    fn rank(&self, whole: &Folded, parts: &[Folded]) -> Option<Rank> {
        if let Some(place) = self.best_place(|keyword| keyword.is_same_name(whole)) {
            return Some(Rank::Keyword(place));
        }
        let ranks: Option<Vec<_>> = parts.iter().map(|part| self.rank_of_part(part)).collect();
        ranks?.into_iter().max()
    }

    fn rank_of_part(&self, part: &Folded) -> Option<Rank> {
        if self.title.contains(part) {
            return Some(Rank::Title);
        }
        let place = self.best_place(|keyword| keyword.contains(part));
        place.map(Rank::PartOfKeyword).or_else(|| self.body.contains(part).then_some(Rank::Body))
    }

    fn best_place(&self, matches: impl Fn(&Folded) -> bool) -> Option<usize> {
        self.keywords.iter().filter(|(keyword, _)| matches(keyword)).map(|(_, place)| *place).min()
    }
}
