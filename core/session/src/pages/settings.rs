//! Settings.

use ashtapada_art::Glyph;
use ashtapada_store::{Boxes, Facing, Seated, TimeControl};

use super::{Pages, choice, group};
use crate::command::{Command, Place, Setting, Switch};
use crate::wording::{say, selector};
use crate::{Choice, Row, RowGroup, RowsPage, Seat};

/// Minutes and increment.
const PRESETS: [(u32, u32); 8] =
    [(1, 0), (3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0)];
const MINUTES: [u32; 16] = [1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INCREMENTS: [u32; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

impl Pages<'_> {
    pub(super) fn settings(&self) -> RowsPage {
        let switches =
            |switches: &[Switch]| switches.iter().map(|&s| self.switch(s)).collect::<Vec<_>>();
        let mut moving = switches(&[Switch::Confirm, Switch::Undo, Switch::Coach]);
        moving.push(self.boxes());
        let about = self.control(say!("about"), Command::Go(Place::About)).with_glyph(Glyph::About);
        let groups = vec![
            group(
                Some(say!("settings-board")),
                switches(&[Switch::Sound, Switch::Vibration, Switch::Targets, Switch::Coordinates]),
            ),
            group(Some(say!("settings-moving")), moving),
            group(Some(say!("settings-names")), Seat::ALL.map(|seat| self.name_field(seat))),
            group(Some(say!("settings-two-players")), [self.facing_choice()]),
            self.clock(),
            group(None, [about.link()]),
        ];
        self.rows_page(say!("settings"), groups)
    }

    fn switch(&self, switch: Switch) -> Row {
        let on = *switch.of(&mut self.session.settings.clone());
        let command = Command::Set(Setting::Switch(switch, !on));
        let control = self.control(say!("switch", switch = selector(switch)), command);
        let control = control.with_detail(say!("switch-detail", switch = selector(switch)));
        Row::Toggle { control, on }
    }

    fn boxes(&self) -> Row {
        let current = self.session.settings.boxes;
        let picks = [Boxes::Never, Boxes::Chaturang, Boxes::Always].map(|boxes| {
            let label = say!("boxes", boxes = selector(boxes));
            self.pick(label, Command::Set(Setting::Boxes(boxes)), boxes == current)
        });
        let note = Some(say!("boxes-note", boxes = selector(current)));
        Row::Choose { choice: Choice { note, ..choice(say!("boxes-title"), picks) } }
    }

    fn name_field(&self, seat: Seat) -> Row {
        Row::Field {
            title: say!("name-title", seat = seat),
            value: seat.of(&self.session.settings.names).clone(),
            placeholder: say!("seat", seat = seat),
            action: Command::Set(Setting::Name(seat)).action(),
        }
    }

    fn facing_choice(&self) -> Row {
        let picks = [Facing::Owner, Facing::Mover, Facing::Upright].map(|facing| {
            let label = say!("facing", facing = selector(facing));
            let mut pick =
                self.pick(label, Command::Set(Setting::Facing(facing)), facing == self.facing());
            pick.control.detail = Some(say!("facing-detail", facing = selector(facing)));
            pick
        });
        Row::Choose { choice: choice(say!("facing-title"), picks) }
    }

    fn clock(&self) -> RowGroup {
        let settings = &self.session.settings;
        let mut rows = vec![self.switch(Switch::Clock)];
        if !settings.clock {
            return group(None, rows);
        }
        let presets = PRESETS.map(|(minutes, increment)| {
            let control = TimeControl::new(minutes * 60, increment);
            let both = Seated { orange: control, purple: control };
            let label = say!("time-control", minutes = minutes, increment = increment);
            self.pick(
                label,
                Command::Set(Setting::TimeControls(both)),
                both == settings.time_controls,
            )
        });
        rows.push(Row::Choose { choice: choice(say!("presets-title"), presets) });
        rows.push(self.switch(Switch::Odds));
        if settings.odds {
            rows.extend(
                Seat::ALL.iter().flat_map(|seat| self.steppers(std::slice::from_ref(seat))),
            );
        } else {
            rows.extend(self.steppers(&Seat::ALL));
        }
        RowGroup { footer: Some(say!("clock-footer")), ..group(None, rows) }
    }

    /// The minutes and the increment that some seats share.
    fn steppers(&self, seats: &[Seat]) -> [Row; 2] {
        let settings = &self.session.settings;
        let current = *seats[0].of(&settings.time_controls);
        let with = |base_seconds, increment_seconds| {
            let mut both = settings.time_controls;
            for seat in seats {
                *seat.of_mut(&mut both) = TimeControl::new(base_seconds, increment_seconds);
            }
            Command::Set(Setting::TimeControls(both))
        };
        let title = |key: &str| match seats {
            [only] => say!("stepper-for", name = only.name(&settings.names), what = say!(key)),
            _ => say!(key),
        };
        let (start, increment) = (current.base_seconds, current.increment_seconds);
        [
            self.stepper(title("minutes-title"), start / 60, &MINUTES, |minutes| {
                with(minutes * 60, increment)
            }),
            self.stepper(title("increment-title"), increment, &INCREMENTS, |seconds| {
                with(start, seconds)
            }),
        ]
    }

    fn stepper(
        &self,
        title: String,
        value: u32,
        ladder: &[u32],
        set: impl Fn(u32) -> Command,
    ) -> Row {
        let step = |label: &str, rung: Option<&u32>| {
            let command = rung.map_or(Command::Dismiss, |&rung| set(rung));
            self.control_if(rung.is_some(), say!(label, what = &title), command)
        };
        let less = step("stepper-less", ladder.iter().rfind(|&&rung| rung < value));
        let more = step("stepper-more", ladder.iter().find(|&&rung| rung > value));
        Row::Stepper { title, value: value.to_string(), less, more }
    }
}
