//! Prints the native digests, for the wasm test to compare with its own.

mod digests;
mod random_scenario;

fn main() {
    println!("{}", digests::digests());
}
