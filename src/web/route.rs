//! The pages, which live in the URL's fragment so that any static host can serve them.

use super::window;
use crate::examples::{self, Example};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Sandbox,
    Examples,
    Example(&'static Example),
    Comparison(&'static Example, &'static Example),
}

impl Route {
    /// Nothing if the fragment names no page.
    pub fn current() -> Option<Route> {
        let fragment = window().location().hash().unwrap_or_default();
        let path = fragment.split('?').next().unwrap_or_default();
        match path.trim_matches(['#', '/']).split('/').collect::<Vec<_>>()[..] {
            [""] | ["sandbox"] => Some(Route::Sandbox),
            ["examples"] => Some(Route::Examples),
            ["example", id] => examples::find(id).map(Route::Example),
            ["compare", first, second] => {
                Some(Route::Comparison(examples::find(first)?, examples::find(second)?))
            }
            _ => None,
        }
    }

    pub fn href(self) -> String {
        match self {
            Route::Sandbox => "#/sandbox".to_owned(),
            Route::Examples => "#/examples".to_owned(),
            Route::Example(example) => format!("#/example/{}", example.id),
            Route::Comparison(first, second) => format!("#/compare/{}/{}", first.id, second.id),
        }
    }

    pub fn visit(self) {
        window().location().set_hash(&self.href()).expect("a fragment can always be set");
    }
}
