//! The page.

fn main() {
    hopscope::web::start();
}
