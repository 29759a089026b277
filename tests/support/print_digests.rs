//! Prints the native digests, for the wasm test to compare with its own.

mod random_scenario;

fn main() {
    println!("{}", random_scenario::digests());
}
