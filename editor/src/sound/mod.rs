//! Plays packs' sounds, on a thread of its own. With no sound device it is simply silent.

mod mixer;

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use delvekit_engine::Adventure;
use delvekit_game::game::hearing::Soundscape;
use delvekit_game::pack::Sound;
use delvekit_tools::sounds::Clip;
use eframe::egui::{Context, Id};
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use mixer::{Channel, Mixer};

/// Decoded sounds are forgotten once they come to more samples than this.
const MOST_KEPT: usize = 100_000_000;

enum Order {
    /// The files are these packs' from now on.
    Packs(Box<Adventure>),
    Play(Sound),
    Keep(Soundscape),
    Volumes([f32; 3]),
}

/// Only a real window makes sounds, and not one that a test or a benchmark drives.
pub fn allow(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::unique("sound"), true));
}

/// Dropping it stops all that it plays.
#[derive(Default)]
pub struct Speaker {
    orders: Option<Sender<Order>>,
    edition: u64,
    soundscape: Soundscape,
    volumes: [f32; 3],
}

impl Speaker {
    /// For every frame. The device is not opened while all the `volumes` are 0.
    pub fn follow(
        &mut self,
        context: &Context,
        (adventure, edition): (&Adventure, u64),
        scape: &Soundscape,
        volumes: [f32; 3],
    ) {
        if self.orders.is_none() {
            if volumes == [0.0; 3] || context.data(|data| data.get_temp::<bool>(Id::unique("sound"))).is_none() {
                return;
            }
            let (orders, waiting) = mpsc::channel();
            std::thread::spawn(move || serve(&waiting));
            self.orders = Some(orders);
        }
        let is_new = std::mem::replace(&mut self.edition, edition) != edition;
        if is_new {
            self.send(Order::Packs(adventure.clone().into()));
        }
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.send(Order::Volumes(volumes));
        }
        if is_new || self.soundscape != *scape {
            self.soundscape = scape.clone();
            self.send(Order::Keep(scape.clone()));
        }
    }

    pub fn play(&self, sound: Sound) {
        self.send(Order::Play(sound));
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            orders.send(order).ok();
        }
    }
}

#[derive(Default)]
struct Shelf {
    packs: Option<Adventure>,
    /// `None` for one that cannot be played, of which `check` tells.
    clips: BTreeMap<String, Option<Arc<Clip>>>,
    /// How often each sound has been played, by its first file.
    turns: BTreeMap<String, usize>,
}

impl Shelf {
    fn clip(&mut self, file: &str) -> Option<Arc<Clip>> {
        if self.clips.values().flatten().map(|clip| clip.samples.len()).sum::<usize>() > MOST_KEPT {
            self.clips.retain(|_, clip| clip.as_ref().is_some_and(|clip| Arc::strong_count(clip) > 1));
        }
        let decode = || Clip::decode(self.packs.as_ref()?.art(file)?).ok().map(Arc::new);
        self.clips.entry(file.to_owned()).or_insert_with(decode).clone()
    }

    fn next_take(&mut self, sound: &Sound) -> Option<Arc<Clip>> {
        let turn = self.turns.entry(sound.files.first()?.clone()).or_default();
        *turn = (*turn + 1) % sound.files.len();
        let file = &sound.files[*turn];
        self.clip(file)
    }
}

fn gain(sound: &Sound) -> f32 {
    sound.volume as f32 / 100.0
}

fn serve(orders: &Receiver<Order>) -> Option<()> {
    let (mixer, mut shelf) = (Arc::new(Mutex::new(Mixer::default())), Shelf::default());
    let heard = mixer.clone();
    let mut builder = DeviceBuilder::playback().f32();
    builder.playback_channels(2).sample_rate(SampleRate::Sr48000);
    let fill = move |_, out: &mut [f32]| match heard.lock() {
        Ok(mut mixer) => mixer.fill(out),
        Err(_) => out.fill(0.0),
    };
    let mut device = builder.with_callback(fill).ok()?;
    device.device_start().ok()?;
    for order in orders {
        match order {
            Order::Packs(packs) => shelf = Shelf { packs: Some(*packs), ..Shelf::default() },
            Order::Volumes(volumes) => mixer.lock().ok()?.volumes = volumes,
            Order::Play(sound) => {
                if let Some(clip) = shelf.next_take(&sound) {
                    mixer.lock().ok()?.play(clip, gain(&sound));
                }
            }
            Order::Keep(Soundscape { music, ambience }) => {
                let all = music
                    .iter()
                    .map(|it| (it, Channel::Music))
                    .chain(ambience.iter().map(|it| (it, Channel::Ambience)));
                let ready = |(sound, channel): (&Sound, Channel)| {
                    let file = sound.files.first()?;
                    Some((file.clone(), shelf.clip(file)?, channel, gain(sound)))
                };
                let loops = all.filter_map(ready).collect();
                mixer.lock().ok()?.keep(loops);
            }
        }
    }
    Some(())
}
