//! The kept games, one kept match, and the games in a file.

use std::ops::Range;

use ashtapada_art::Glyph;
use ashtapada_rules::pgn::Record;
use ashtapada_store::{Match, MatchId};

use super::home::emblem;
use super::{Pages, group};
use crate::command::{Command, Place, Prompt, row_action};
use crate::import::{self, Import};
use crate::narration::{self, Account};
use crate::replay::tag;
use crate::seating::count;
use crate::wording::say;
use crate::{Control, Route, Row, RowsPage};

impl Pages<'_> {
    pub(super) fn games(&self, ids: &[MatchId]) -> RowsPage {
        let link = |label: &str, glyph, command| {
            self.control(say!(label), command).with_glyph(glyph).link()
        };
        let ways_in = [
            link("open-file", Glyph::Open, Command::PickFile),
            link("paste", Glyph::Paste, Command::Paste),
            link("edit-position", Glyph::Edit, Command::Go(Place::Editor)),
        ];
        let empty = ids.is_empty().then(|| Row::Paragraph { text: say!("games-none") });
        let groups = vec![group(None, ways_in), group(Some(say!("games-kept")), empty)];
        let more = count(ids.len());
        RowsPage { more, revision: more.into(), ..self.rows_page(say!("games"), groups) }
    }

    pub(super) fn kept_rows(
        &self,
        ids: &[MatchId],
        route: &Route,
        range: Range<usize>,
    ) -> Vec<Row> {
        let row = |(index, &id): (usize, &MatchId)| {
            let action = row_action(route, index);
            let Some(record) = self.session.kept(id) else {
                return Control::new(say!("games-unreadable"), action)
                    .with_glyph(Glyph::Threats)
                    .link();
            };
            let began = record.rounds().next().unwrap_or(&record.round).began;
            let standing = match record.round.outcome {
                Some(outcome) if record.earlier.is_empty() => narration::spoken(
                    &Account { round: &record.round, names: &record.names }.verdict(outcome),
                ),
                _ => narration::standing(&record),
            };
            Control::new(narration::fixture(&record), action)
                .with_detail(say!("two-lines", first = narration::date(began), second = standing))
                .with_token(emblem(record.round.line.start().game()))
                .link()
        };
        ids.iter().enumerate().take(range.end).skip(range.start).map(row).collect()
    }

    pub(super) fn kept(&self, record: &Match) -> RowsPage {
        let rounds: Vec<_> = record.rounds().enumerate().collect();
        let rounds = rounds.into_iter().rev().map(|(index, round)| {
            let account = Account { round, names: &record.names };
            let stands = match round.outcome {
                Some(outcome) => narration::spoken(&account.verdict(outcome)),
                None => say!("kept-unfinished"),
            };
            let moves = round.line.moves().len().div_ceil(2);
            let when = say!("kept-when", date = narration::date(round.began), moves = moves);
            self.control(narration::title(record, index), Command::ReplayRound(index))
                .with_detail(say!("two-lines", first = when, second = stands))
                .with_glyph(Glyph::Moves)
                .link()
        });
        let mut facts = vec![Row::Fact {
            title: say!("choose-opponent"),
            value: narration::opponent(record.round.opponent),
        }];
        if record.scored {
            facts.push(Row::Fact { title: say!("kept-score"), value: narration::score(record) });
        }
        let share = self.control(say!("share"), Command::Share).with_glyph(Glyph::Share);
        let delete = self.control(say!("delete"), Command::Ask(Prompt::Delete));
        let groups = vec![
            group(None, facts),
            group(Some(say!("kept-replay")), rounds),
            group(None, [share.link(), delete.with_glyph(Glyph::Delete).destructive().link()]),
        ];
        let resume = self.control(say!("resume"), Command::Resume).with_glyph(Glyph::Play);
        let title = say!("game", game = record.round.line.start().game());
        RowsPage { buttons: vec![resume.primary()], ..self.rows_page(title, groups) }
    }

    pub(super) fn import(&self, import: &Import) -> RowsPage {
        let reached = import.reached();
        let (row, buttons) = if import.is_busy() {
            let text = say!("open-reading", games = reached.games);
            let cancel = self.control(say!("cancel"), Command::Back);
            (Row::Progress { text, fraction: import.fraction() }, vec![cancel])
        } else {
            let text = say!("open-count", games = reached.games, faulty = reached.faulty);
            (Row::Paragraph { text }, Vec::new())
        };
        let more = count(reached.games);
        let page = self.rows_page(say!("open-title"), vec![group(None, [row])]);
        RowsPage { more, revision: more.into(), buttons, ..page }
    }
}

pub(super) fn imported_rows(import: &Import, route: &Route, range: Range<usize>) -> Vec<Row> {
    import.entries(range, |index, entry| {
        let action = row_action(route, index);
        let control = match entry {
            Ok(record) => Control::new(players(&record), action)
                .with_detail(particulars(&record))
                .with_token(emblem(record.start.game())),
            Err(error) => Control::new(say!("open-unreadable", number = index + 1), action)
                .with_detail(import::fault(&error))
                .with_glyph(Glyph::Threats),
        };
        control.link()
    })
}

fn players(record: &Record) -> String {
    let name = |side: ashtapada_rules::Side| {
        tag(record, &side.to_string()).unwrap_or_else(|| say!("side", side = side))
    };
    let [white, black] = ashtapada_rules::Side::ALL.map(name);
    say!("open-players", white = white, black = black)
}

fn particulars(record: &Record) -> String {
    let result = record.result.to_string();
    let summary = say!("open-summary", result = result, moves = record.moves.len().div_ceil(2));
    let tags = ["Event", "Date"].into_iter().filter_map(|name| tag(record, name));
    tags.fold(summary, |first, next| say!("dotted", first = first, next = next))
}
