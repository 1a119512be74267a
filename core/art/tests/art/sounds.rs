//! The sounds, as another program's WAV reader hears them.

use ashtapada_art::{Sound, art};

/// Each sound's samples, from -1 to 1, and how many make a second.
fn decoded() -> Vec<(Sound, Vec<f32>, usize)> {
    let sounds = art().sounds;
    let decode = |&name: &Sound| {
        let reader = hound::WavReader::new(&sounds[&name][..]).unwrap();
        let spec = reader.spec();
        assert_eq!((spec.channels, spec.bits_per_sample), (1, 16));
        let samples = reader.into_samples::<i16>().map(|value| f32::from(value.unwrap()) / 32768.0);
        (name, samples.collect(), spec.sample_rate as usize)
    };
    Sound::ALL.iter().map(decode).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_short_and_its_own() {
    let all = decoded();
    for (index, (name, samples, second)) in all.iter().enumerate() {
        assert!((second / 20..second * 3 / 2).contains(&samples.len()), "{name:?}");
        assert!(all[..index].iter().all(|earlier| earlier.1 != *samples), "{name:?}");
    }
}

#[test]
fn every_sound_can_be_heard_and_none_clips() {
    for (name, samples, _) in decoded() {
        assert!((0.25..0.8).contains(&peak(&samples)), "{name:?} peaks at {}", peak(&samples));
    }
}

#[test]
fn no_sound_clicks() {
    for (name, samples, second) in decoded() {
        assert!(peak(&samples[..3]) < 0.02, "{name:?} starts with a click");
        assert!(peak(&samples[samples.len() - second / 1000..]) < 0.001, "{name:?} is cut off");
        // A click is a corner in the wave, which a smooth tone of these pitches never has.
        let bends: Vec<f32> = samples.windows(3).map(|w| w[0] - 2.0 * w[1] + w[2]).collect();
        assert!(peak(&bends) < 0.1, "{name:?} bends by {}", peak(&bends));
    }
}
