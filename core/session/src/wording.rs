//! Every word that a player sees or hears, looked up in the Fluent files under `wording/`.

use std::sync::LazyLock;

use ashtapada_engine::Level;
use ashtapada_rules::{Game, Role, Side, Square};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Seat;

const ENGLISH: [&str; 6] = [
    include_str!("../wording/en/coach.ftl"),
    include_str!("../wording/en/games.ftl"),
    include_str!("../wording/en/learn.ftl"),
    include_str!("../wording/en/moves.ftl"),
    include_str!("../wording/en/pages.ftl"),
    include_str!("../wording/en/table.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The invisible marks around arguments would reach terminals and PGN files.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, errors)| {
            report(&format!("{errors:?}"));
            rest
        });
        if let Err(errors) = bundle.add_resource(resource) {
            report(&format!("{errors:?}"));
        }
    }
    bundle
});

/// A slip in the wording fails any test that meets it, but never stops a game.
fn report(fault: &str) {
    log::error!("wording: {fault}");
    debug_assert!(false, "wording: {fault}");
}

/// A message, with any arguments: `say!("to-move", name = name)`.
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::format(
            $key,
            [$((stringify!($name), $crate::wording::Argument::value($value))),*],
        )
    };
}
pub(crate) use say;

pub(crate) fn format<const N: usize>(key: &str, arguments: [(&str, FluentValue); N]) -> String {
    let Some(pattern) = BUNDLE.get_message(key).and_then(|message| message.value()) else {
        report(&format!("there is no message {key}"));
        return key.into();
    };
    let arguments: FluentArgs = arguments.into_iter().collect();
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    if !errors.is_empty() {
        report(&format!("{key}: {errors:?}"));
    }
    text
}

/// Sentences, one after another.
pub(crate) fn run_on(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(" ")
}

/// Items as "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|first, next| say!("list-more", first = first, next = next)) {
        Some(first) => say!("list-last", first = first, next = last),
        None => last,
    }
}

/// Someone else's text, made safe for one line of a screen: no control or direction marks, no
/// runs of spaces, and at most `longest` characters.
pub(crate) fn tidy(text: &str, longest: usize) -> String {
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_control() || c.is_whitespace() || steers(c));
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
    spaced.take(longest).collect::<String>().trim_end().into()
}

/// What can be passed to a message. An enum goes as its name in lower case, for a selector.
pub(crate) trait Argument<'a> {
    fn value(self) -> FluentValue<'a>;
}

macro_rules! arguments {
    ($($kind:ty: |$value:ident| $conversion:expr;)*) => {$(
        impl<'a> Argument<'a> for $kind {
            fn value(self) -> FluentValue<'a> {
                let $value = self;
                $conversion.into()
            }
        }
    )*};
}

arguments! {
    &'a str: |text| text;
    &'a String: |text| text.as_str();
    String: |text| text;
    u8: |number| number;
    i32: |number| number;
    u32: |number| number;
    u64: |number| number;
    usize: |number| number;
    Square: |square| square.to_string();
    Game: |game| selector(game);
    Level: |level| selector(level);
    Role: |role| selector(role);
    Seat: |seat| selector(seat);
    Side: |side| selector(side);
}

/// An enum's variant as a selector.
pub(crate) fn selector(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path, all: &mut String) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                sources(&path, all);
            } else if !path.ends_with("wording.rs") {
                *all += &fs::read_to_string(path).unwrap();
            }
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let mut code = String::new();
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut code);
        let calls = code.split("say!(").skip(1);
        let keys: Vec<_> = calls
            .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
            .collect();
        assert!(keys.len() > 100);
        let missing: Vec<_> = keys.iter().filter(|key| !BUNDLE.has_message(key)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn a_name_stays_text() {
        assert_eq!(say!("to-move", name = "{ $name } -x"), "{ $name } -x to move.");
        assert_eq!(tidy("  Ann\n\u{1b}[2J \u{202e}Lee  ", 24), "Ann [2J Lee");
        assert_eq!(tidy("Zoë Ångström", 4), "Zoë");
    }

    #[test]
    fn lists_have_commas_and_one_and() {
        let listed = |items: &[&str]| list(items.iter().map(ToString::to_string));
        assert_eq!(listed(&["a"]), "a");
        assert_eq!(listed(&["a", "b", "c"]), "a, b and c");
    }
}
