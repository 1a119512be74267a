//! What one event has led to so far.

use ashtapada_art::Sound;
use ashtapada_store::Settings;

use crate::{Effect, Haptic};

#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) changed: bool,
    effects: Vec<Effect>,
    speech: Vec<String>,
}

impl Outbox {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn signal(&mut self, sound: Sound, haptic: Haptic) {
        self.effects.extend([Effect::Play { sound }, Effect::Vibrate { haptic }]);
    }

    pub(crate) fn announce(&mut self, text: String) {
        self.speech.push(text);
    }

    pub(crate) fn fill_boxes(&mut self, from: String, to: String) {
        self.effects.retain(|effect| !matches!(effect, Effect::FillBoxes { .. }));
        self.effects.push(Effect::FillBoxes { from, to });
    }

    /// The effects that the settings allow. All speech goes as one announcement, so that no part
    /// of it can cut off another.
    pub(crate) fn into_effects(mut self, settings: &Settings) -> Vec<Effect> {
        self.effects.retain(|effect| match effect {
            Effect::Play { .. } => settings.sound,
            Effect::Vibrate { .. } => settings.vibration,
            _ => true,
        });
        if !self.speech.is_empty() {
            self.effects.push(Effect::Announce { text: self.speech.join("\n") });
        }
        self.effects
    }
}
