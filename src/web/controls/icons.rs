//! Icons as paths in a 16 by 16 box, as fonts differ in the symbols they have.

use yew::{Html, html};

pub const PLAY: &str = "M4.5 2.8v10.4L13 8z";
pub const PAUSE: &str = "M5 3v10M11 3v10";
pub const STEP: &str = "M3.5 3.5v9L10 8zM12.5 3.5v9";
pub const BACK: &str = "M12.5 3.5v9L6 8zM3.5 3.5v9";
pub const RESTART: &str = "M3 8a5 5 0 1 0 1.7-3.8L3 5.8M3 2.5v3.3h3.3";
pub const UNDO: &str = "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7";
pub const REDO: &str = "m10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9";
pub const PLUS: &str = "M8 3.5v9M3.5 8h9";
pub const FIT: &str = "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10";
pub const CROSS: &str = "m4 4 8 8m0-8-8 8";
pub const TICK: &str = "m3.5 8.5 3 3 6-6.5";
pub const GLOBE: &str =
    "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM2 8h12M8 2c-3.3 3.3-3.3 8.7 0 12 3.3-3.3 3.3-8.7 0-12z";
pub const MENU: &str = "M2.5 4h11M2.5 8h11M2.5 12h11";
pub const LIST: &str = "M2.5 4h.1M2.5 8h.1M2.5 12h.1M5.5 4h8M5.5 8h8M5.5 12h8";
pub const LEGEND: &str = "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8zM6.2 6.4C6.2 4 9.8 4 9.8 6.3 9.8 7.6 8 7.6 8 9m0 2.2v.1";
pub const TRASH: &str = "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9";
pub const UP: &str = "m4 10 4-4 4 4";
pub const DOWN: &str = "m4 6 4 4 4-4";
pub const LEFT: &str = "m10 4-4 4 4 4";
pub const RIGHT: &str = "m6 4 4 4-4 4";
pub const BOLT: &str = "M9 1.8 3.5 9H8l-1 5.2L12.5 7H8z";
pub const CODE: &str = "M5.5 4.5 2 8l3.5 3.5m5-7L14 8l-3.5 3.5";
pub const MORE: &str = "M3 8h.4M7.8 8h.4M12.6 8h.4";
pub const SKIP: &str = "M2.5 4v8l5-4zM8.5 4v8l5-4z";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}
