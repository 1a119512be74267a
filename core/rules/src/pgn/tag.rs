//! One tag pair, in the standard's form or one of those that editing by hand leaves.

use super::record::{standard_name, tag_name};

/// Word processors and web pages change the quotes.
const QUOTES: [&str; 10] = ["\"", "“", "”", "„", "«", "»", "&quot;", "'", "‘", "’"];

const LONGEST_NAME: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    /// Without quotes it may be a remark in brackets, such as `[White resigns]`.
    pub(super) quoted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Scan {
    /// A tag, and its length.
    Found(Tag, usize),
    /// The value runs on past the end of the text.
    Unfinished,
    /// The value has no end. This much belongs to it.
    Malformed(usize),
}

/// Reads the tag that `text` starts with, if it does. `is_all` says that no more text can be had.
pub(super) fn scan(text: &str, is_all: bool) -> Option<Scan> {
    let Some((name, quote, rest)) = opening(text) else { return unquoted(text) };
    let line = rest.split('\n').next().unwrap_or_default();
    let end = unescaped_quote(line).filter(|_| quote == "\"");
    if quote == "\"" && end.is_none() && line.len() == rest.len() && !is_all {
        return Some(Scan::Unfinished);
    }
    let standard = end.and_then(|end| Some((&rest[..end], after_bracket(&rest[end + 1..])?)));
    let Some((value, after)) = standard.or_else(|| loose_value(rest)) else {
        return Some(Scan::Malformed(text.len() - rest.len() + before_next_tag(line).len()));
    };
    // Copying a spreadsheet's cell doubles every quote.
    let undoubled = value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    let value = undoubled.filter(|inner| !inner.contains('"')).unwrap_or(value);
    let tag = Tag { name: tag_name(name), value: unescape(value), quoted: true };
    Some(Scan::Found(tag, text.len() - after.len()))
}

/// The name of the tag with a quoted value that `text` starts with.
pub(super) fn name(text: &str) -> Option<&str> {
    opening(text).map(|(name, ..)| name)
}

/// The name, the opening quote, and what follows it. A selection that was copied carelessly
/// loses its first bracket, so the standard's own names need none.
fn opening(text: &str) -> Option<(&str, &'static str, &str)> {
    let inside = text.strip_prefix('[').map(str::trim_start);
    let body = inside.unwrap_or(text);
    let belongs = |c: char| c.is_alphanumeric() || " _-+#=:.".contains(c);
    let length = body.char_indices().take(LONGEST_NAME).find(|(_, c)| !belongs(*c))?.0;
    let (name, rest) = (body[..length].trim_end(), body[length..].trim_start());
    let quote = QUOTES.into_iter().find(|quote| rest.starts_with(quote))?;
    let rest = &rest[quote.len()..];
    let is_apostrophe = "'’".contains(quote) && name.len() == length;
    let is_name = if inside.is_some() {
        name.starts_with(char::is_alphabetic) && name.split_whitespace().count() <= 2
    } else {
        standard_name(name).is_some() && rest.lines().next()?.trim_end().ends_with(']')
    };
    (is_name && !is_apostrophe).then_some((name, quote, rest))
}

fn unquoted(text: &str) -> Option<Scan> {
    let body = text.strip_prefix('[')?;
    let end = body.find(['[', ']', '\n']).filter(|&end| body[end..].starts_with(']'))?;
    let (name, value) = body[..end].trim().split_once(' ')?;
    let is_word = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
    let value = value.trim().trim_end_matches('"').to_owned();
    (is_word || standard_name(name).is_some())
        .then(|| Scan::Found(Tag { name: tag_name(name), value, quoted: false }, end + 2))
}

fn unescaped_quote(line: &str) -> Option<usize> {
    let mut escaped = false;
    line.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

fn after_bracket(text: &str) -> Option<&str> {
    // Markdown puts a backslash before the bracket.
    text.trim_start().trim_start_matches('\\').strip_prefix(']')
}

fn before_next_tag(text: &str) -> &str {
    let next = text.match_indices('[').find(|(at, _)| name(&text[*at..]).is_some());
    next.map_or(text, |(at, _)| &text[..at])
}

fn without_closing_quote(text: &str) -> Option<&str> {
    QUOTES.into_iter().find_map(|quote| text.trim_end().strip_suffix(quote))
}

/// A value with bare quotes inside, a quote or bracket missing, or a line break from wrapping.
/// Gives it with what follows the tag.
fn loose_value(rest: &str) -> Option<(&str, &str)> {
    let closed = |region: &str| {
        region.match_indices(']').find_map(|(at, _)| {
            without_closing_quote(&rest[..at]).map(|value| (value, &rest[at + 1..]))
        })
    };
    let three_lines = rest.match_indices('\n').nth(2).map_or(rest, |(end, _)| &rest[..end]);
    let region = before_next_tag(three_lines);
    let line = &rest[..region.lines().next()?.trim_end().len()];
    let half_closed = without_closing_quote(line).or(line.strip_suffix(']'));
    closed(line)
        .or(half_closed.map(|value| (value, &rest[line.len()..])))
        .or_else(|| closed(region))
}

/// A backslash before anything but a quote or another backslash is itself, as in `C:\games`.
fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        text.push(match character {
            '\\' => characters.next_if(|next| matches!(next, '"' | '\\')).unwrap_or('\\'),
            '\n' => ' ',
            _ => character,
        });
    }
    text
}
