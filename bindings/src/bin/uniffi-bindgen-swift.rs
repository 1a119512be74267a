//! Writes the Swift bindings, their headers and their module map.

fn main() {
    uniffi::uniffi_bindgen_swift();
}
