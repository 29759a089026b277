//! Writes a drawing as a [`Patch`] of the lesson's start, so that it follows later edits of that.

use serde_json::{Map, Value as Json};

use super::merge::merged;
use super::patch::{Patch, PatchEntry, SECTIONS, has_values, is_same_entry};
use hopscope_engine::scenario::{Document, Scenario, to_sparse_json};

/// The sections whose order does not matter to a learner.
const UNORDERED: [&str; 4] = ["binding", "exchange", "policy", "queue"];

impl Patch {
    pub(crate) fn between(start: &Scenario, answer: &Scenario) -> Patch {
        let (old, new) = (to_sparse_json(start), to_sparse_json(answer));
        let (mut patch, mut removals) = (Map::new(), Map::new());
        for section in SECTIONS {
            let (removed, changed) =
                changes(section, entries(&old, section), entries(&new, section));
            removals.extend((!removed.is_empty()).then(|| (section.into(), removed.into())));
            patch.insert(section.into(), changed.into());
        }
        patch.extend((!removals.is_empty()).then(|| ("remove".into(), removals.into())));
        let whole = [
            ("broker", to_sparse_json(&answer.broker)),
            ("layout", to_sparse_json(&answer.layout)),
            ("note", to_sparse_json(&answer.notes)),
        ];
        patch.extend(
            whole
                .into_iter()
                .filter(|(key, _)| old[key] != new[key])
                .map(|(key, it)| (key.into(), it)),
        );
        let patch = serde_json::from_value::<Patch>(patch.into()).expect("it has a patch's keys");
        match patch.applied_to(start, &[]).is_ok_and(|result| is_alike(&result, answer)) {
            true => patch,
            false => Patch::whole(answer.clone()),
        }
    }

    /// Takes in the edit of the start from `old` to `new`, where the patch would undo it or no
    /// longer fit.
    pub(super) fn follow(&mut self, old: &Scenario, new: &Scenario) {
        let (old, new, mut patch) =
            (to_sparse_json(old), to_sparse_json(new), to_sparse_json(self));
        if let Some(drawing) = patch.get_mut("drawing") {
            let followed = merged(&old, &new, drawing);
            if Document::of_value(&followed).read::<Scenario>().is_ok_and(|it| it.check().is_ok()) {
                *drawing = followed;
            }
        }
        for section in SECTIONS {
            let starts = [&old, &new].map(|it| entries(it, section));
            let changes = patch.get_mut(section).and_then(Json::as_array_mut).into_iter().flatten();
            for change in changes.filter_map(Json::as_object_mut) {
                let same = |it: &&&PatchEntry| is_same_entry(section, it, change);
                let [Some(old), Some(new)] = starts.each_ref().map(|it| it.iter().find(same))
                else {
                    continue;
                };
                for (key, own) in
                    change.iter_mut().filter(|(_, it)| it.is_array() || it.is_object())
                {
                    let [old, new] = [old, new].map(|it| it.get(key).unwrap_or(&Json::Null));
                    *own = merged(old, new, own);
                }
            }
            let removals = patch.pointer_mut(&format!("/remove/{section}"));
            if let Some(removals) = removals.and_then(Json::as_array_mut) {
                let is_there =
                    |it: &PatchEntry| starts[1].iter().any(|entry| has_values(entry, it));
                removals.retain(|it| it.as_object().is_some_and(is_there));
            }
        }
        *self = serde_json::from_value(patch).expect("it was a patch");
    }
}

/// True if the two differ at most in their layout and in an order that does not matter.
pub(crate) fn is_alike(a: &Scenario, b: &Scenario) -> bool {
    let [a, b] = [a, b].map(|scenario| {
        let mut json = to_sparse_json(scenario);
        json["layout"] = Json::Null;
        for section in UNORDERED {
            json[section]
                .as_array_mut()
                .into_iter()
                .for_each(|it| it.sort_by_cached_key(Json::to_string));
        }
        json
    });
    a == b
}

fn entries<'a>(scenario: &'a Json, section: &str) -> Vec<&'a PatchEntry> {
    scenario[section].as_array().into_iter().flatten().filter_map(Json::as_object).collect()
}

/// What to remove from a section, and what to add or overwrite after that.
fn changes(
    section: &str,
    mut old: Vec<&PatchEntry>,
    mut new: Vec<&PatchEntry>,
) -> (Vec<PatchEntry>, Vec<PatchEntry>) {
    // Most of a large system is unchanged, and must not take quadratic time.
    let text = |entry: &PatchEntry| serde_json::to_string(entry).expect("it is plain data");
    let [in_old, in_new] =
        [&old, &new].map(|it| std::collections::BTreeSet::from_iter(it.iter().map(|it| text(it))));
    let mut removed = Vec::<PatchEntry>::new();
    let altered: Vec<_> = old.iter().copied().filter(|it| !in_new.contains(&text(it))).collect();
    for entry in
        altered.into_iter().filter(|it| !new.iter().any(|new| is_same_entry(section, it, new)))
    {
        if !removed.iter().any(|removal| has_values(entry, removal)) {
            removed.push(identity(entry).unwrap_or_else(|| entry.clone()));
        }
    }
    // A removal may match more than its own entry. Those are added again.
    let is_removed = |entry: &PatchEntry| removed.iter().any(|removal| has_values(entry, removal));
    old.retain(|entry| !is_removed(entry));
    new.retain(|entry| !in_old.contains(&text(entry)) || is_removed(entry));
    let change = |entry: &PatchEntry| {
        let Some(before) = old.iter().find(|it| is_same_entry(section, it, entry)) else {
            return entry.clone();
        };
        let mut change = identity(entry).unwrap_or_default();
        change.extend(
            entry.clone().into_iter().filter(|(key, value)| before.get(key) != Some(value)),
        );
        let unset: Vec<_> =
            before.keys().filter(|key| !entry.contains_key(*key)).cloned().collect();
        change.extend((!unset.is_empty()).then(|| ("unset".into(), unset.into())));
        change
    };
    let changed = new.into_iter().map(change).collect();
    (removed, changed)
}

/// The keys that say which entry is meant. `None` for a binding or an action.
fn identity(entry: &PatchEntry) -> Option<PatchEntry> {
    let name = ["name", "user"].into_iter().find(|key| entry.contains_key(*key))?;
    let keys = [name, "vhost"].into_iter();
    Some(keys.filter_map(|key| Some((key.to_owned(), entry.get(key)?.clone()))).collect())
}
