//! The query of a `GET`: columns, a filter by name, and pages.

use hopscope_broker::Pattern;
use serde_json::{Value as Json, json};

use super::answer::{Answer, bad_request, ok};
use super::context::Context;

const PAGE_SIZE: usize = 100;
const LARGEST_PAGE: usize = 500;

impl Context<'_> {
    pub(super) fn item(&self, item: Json) -> Answer {
        ok(with_columns(item, self.query("columns").as_deref()))
    }

    /// Sorts the items by virtual host and name. With `page`, the answer is one page and its counts.
    pub(super) fn list(&self, items: impl IntoIterator<Item = Json>) -> Answer {
        let mut items = Vec::from_iter(items);
        items.sort_by(|a, b| sort_key(a).cmp(&sort_key(b)));
        let columns = self.query("columns");
        let shown = |item| with_columns(item, columns.as_deref());
        let Some(page) = self.count("page", usize::MAX)? else {
            return ok(items.into_iter().map(shown).collect());
        };
        let (total, size) =
            (items.len(), self.count("page_size", LARGEST_PAGE)?.unwrap_or(PAGE_SIZE));
        self.filter_by_name(&mut items)?;
        let (filtered, pages) = (items.len(), items.len().div_ceil(size));
        if page > pages.max(1) {
            return Err(bad_request("page_out_of_range"));
        }
        let items: Vec<_> =
            items.into_iter().skip((page - 1) * size).take(size).map(shown).collect();
        ok(json!({
            "total_count": total, "filtered_count": filtered, "item_count": items.len(),
            "page": page, "page_size": size, "page_count": pages, "items": items,
        }))
    }

    /// A number in the query, from 1 to `most`.
    fn count(&self, key: &str, most: usize) -> Answer<Option<usize>> {
        let parse = |text: String| text.parse().ok().filter(|count| (1..=most).contains(count));
        let count = self.query(key).map(|text| parse(text).ok_or(()));
        count.transpose().map_err(|()| bad_request(format!("'{key}' is out of range")))
    }

    fn filter_by_name(&self, items: &mut Vec<Json>) -> Answer<()> {
        let Some(wanted) = self.query("name") else { return Ok(()) };
        if self.is_set("use_regex") {
            let pattern: Pattern = wanted.parse().map_err(|_| bad_request("invalid_regexp"))?;
            items.retain(|item| pattern.matches(name_of(item)));
        } else {
            items.retain(|item| name_of(item).to_lowercase().contains(&wanted.to_lowercase()));
        }
        Ok(())
    }
}

fn name_of(item: &Json) -> &str {
    item["name"].as_str().unwrap_or_default()
}

fn sort_key(item: &Json) -> (Option<&str>, &str) {
    (item["vhost"].as_str(), name_of(item))
}

/// A column such as `queue.name` keeps all of `queue`.
fn with_columns(mut item: Json, columns: Option<&str>) -> Json {
    if let (Json::Object(fields), Some(columns)) = (&mut item, columns) {
        fields.retain(|key, _| columns.split(',').any(|it| it.split('.').next() == Some(key)));
    }
    item
}
