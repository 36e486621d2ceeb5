//! Adds up the sounds that are playing, for the sound card to take.

use std::sync::Arc;

use delvekit_tools::sounds::Clip;

/// Frames in a second. Each is a left and a right sample.
pub const RATE: u32 = 48_000;
/// The seconds that a loop takes to come in or die away.
const FADE: f32 = 1.5;
/// With more effects than these at once, the oldest is cut off.
const MOST_EFFECTS: usize = 12;

/// Which of the player's volumes a sound goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Effects,
    Music,
    Ambience,
}

struct Voice {
    name: String,
    clip: Arc<Clip>,
    channel: Channel,
    /// In the clip's own frames.
    place: f64,
    gain: f32,
    wanted: f32,
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    /// By each channel's place, from 0 to 1.
    pub volumes: [f32; 3],
}

impl Mixer {
    pub fn play(&mut self, clip: Arc<Clip>, gain: f32) {
        let mut effects = self.voices.iter().enumerate().filter(|(_, voice)| voice.channel == Channel::Effects);
        if let Some((oldest, _)) = effects.next().filter(|_| effects.count() + 1 >= MOST_EFFECTS) {
            self.voices.remove(oldest);
        }
        self.voices.push(Voice {
            name: String::new(),
            clip,
            channel: Channel::Effects,
            place: 0.0,
            gain,
            wanted: gain,
        });
    }

    /// Has just these loops play. One that is playing already goes on from where it is.
    pub fn keep(&mut self, loops: Vec<(String, Arc<Clip>, Channel, f32)>) {
        for voice in self.voices.iter_mut().filter(|voice| voice.channel != Channel::Effects) {
            voice.wanted = 0.0;
        }
        for (name, clip, channel, wanted) in loops {
            match self.voices.iter_mut().find(|voice| voice.name == name && Arc::ptr_eq(&voice.clip, &clip)) {
                Some(voice) => voice.wanted = wanted,
                None => self.voices.push(Voice { name, clip, channel, place: 0.0, gain: 0.0, wanted }),
            }
        }
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        let volumes = self.volumes;
        self.voices.retain_mut(|voice| voice.add_to(out, volumes[voice.channel as usize]));
        for sample in out {
            *sample = sample.clamp(-1.0, 1.0);
        }
    }
}

impl Voice {
    /// Gives whether there is more to come.
    fn add_to(&mut self, out: &mut [f32], volume: f32) -> bool {
        let (frames, channels) = (self.clip.frames(), self.clip.channels);
        let (step, fade) = (f64::from(self.clip.rate) / f64::from(RATE), 1.0 / (FADE * RATE as f32));
        for frame in out.chunks_exact_mut(2) {
            if self.place >= frames as f64 && self.channel == Channel::Effects {
                return false;
            }
            self.place %= frames as f64;
            self.gain += (self.wanted - self.gain).clamp(-fade, fade);
            let (here, share) = (self.place as usize, self.place.fract() as f32);
            for (side, sample) in frame.iter_mut().enumerate() {
                let at = |frame: usize| f32::from(self.clip.samples[frame % frames * channels + side % channels]);
                *sample += (at(here) + share * (at(here + 1) - at(here))) / 32_768.0 * self.gain * volume;
            }
            self.place += step;
        }
        self.gain > 0.0 || self.wanted > 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tenth of a second at half of full scale.
    fn hum() -> Arc<Clip> {
        Arc::new(Clip { rate: 8_000, channels: 1, samples: vec![16_384; 800] })
    }

    fn seconds(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
        let mut out = vec![9.0; 2 * (seconds * RATE as f32) as usize];
        mixer.fill(&mut out);
        out
    }

    #[test]
    fn an_effect_plays_once_at_its_own_speed_and_the_players_volume() {
        let mut mixer = Mixer { volumes: [0.5, 1.0, 1.0], ..Mixer::default() };
        mixer.play(hum(), 0.5);
        let out = seconds(&mut mixer, 0.2);
        assert_eq!([out[0], out[2 * 4_790 + 1], out[2 * 4_810]], [0.125, 0.125, 0.0]);
    }

    #[test]
    fn a_loop_comes_in_goes_on_and_dies_away() {
        let (mut mixer, clip) = (Mixer { volumes: [1.0; 3], ..Mixer::default() }, hum());
        let music = || vec![("tune".to_owned(), clip.clone(), Channel::Music, 1.0)];
        mixer.keep(music());
        let out = seconds(&mut mixer, 2.0);
        assert!(out[0] < 0.01 && out[out.len() - 1] == 0.5);
        mixer.keep(music());
        assert_eq!(seconds(&mut mixer, 0.1)[0], 0.5);
        mixer.keep(Vec::new());
        assert_eq!(seconds(&mut mixer, 2.0).last(), Some(&0.0));
        assert!(mixer.voices.is_empty());
    }
}
