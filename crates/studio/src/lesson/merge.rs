//! Carries an edit of a lesson's start over to an answer that has changed the same list or table.

use std::collections::BTreeMap;

use serde_json::Value as Json;

/// `own` with the changes from `old` to `new`. Where both have changed one value, `own` wins.
pub(super) fn merged(old: &Json, new: &Json, own: &Json) -> Json {
    match (new, own) {
        _ if own == old => new.clone(),
        _ if new == old => own.clone(),
        (Json::Object(in_new), Json::Object(in_own)) => {
            let keys = in_own.keys().chain(in_new.keys());
            let entries = keys.map(|key| (key.clone(), merged(&old[key], &new[key], &own[key])));
            entries.filter(|(_, value)| !value.is_null()).collect()
        }
        (Json::Array(new), Json::Array(own)) => {
            merged_lists(old.as_array().map_or(&[], Vec::as_slice), new, own).into()
        }
        _ => own.clone(),
    }
}

fn merged_lists(old: &[Json], new: &[Json], own: &[Json]) -> Vec<Json> {
    let is_edited_in_place = old.len() == new.len();
    if is_edited_in_place && old.len() == own.len() {
        return (0..old.len()).map(|it| merged(&old[it], &new[it], &own[it])).collect();
    }
    let [in_old, in_new] =
        [old, new].map(|list| BTreeMap::from_iter(list.iter().map(Json::to_string).zip(0..)));
    let follow = |item: &Json| match in_old.get(&item.to_string()) {
        Some(&index) if is_edited_in_place => Some(Json::clone(&new[index])),
        Some(_) if !in_new.contains_key(&item.to_string()) => None,
        _ => Some(item.clone()),
    };
    let added =
        new.iter().filter(|it| !is_edited_in_place && !in_old.contains_key(&it.to_string()));
    own.iter().filter_map(follow).chain(added.cloned()).collect()
}
