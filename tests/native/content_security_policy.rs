//! The page's source has no `style` attribute, which a strict Content-Security-Policy would block.

use std::path::Path;

use regex_lite::Regex;

use crate::architecture::sources;

#[test]
fn the_page_sets_styles_as_properties_and_never_as_attributes() {
    let attribute = Regex::new(r#"\s(style=|\{style\})|"style""#).unwrap();
    for path in sources(Path::new("src/web")) {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(!attribute.is_match(&text), "{path:?} must write `~style=`");
    }
}
