//! The page.

fn main() {
    let body = web_sys::window().and_then(|window| window.document()?.body());
    hopscope::web::mount(body.expect("the page has a body").into());
}
