//! The player's options, kept in `options.json` of the data folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::limits::FILE_BYTES;
use delvekit_game::pack::{read_text, store};
use delvekit_game::tr;
use eframe::egui::{Context, Id, Ui, ViewportCommand, ViewportId};
use serde::{Deserialize, Serialize};

use crate::keys::Binding;
use crate::switches;

const SCALES: [(f32, &str); 5] = [(0.9, "90%"), (1.0, "100%"), (1.15, "115%"), (1.3, "130%"), (1.5, "150%")];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The code of the language to speak. Empty or left out, it is the system's.
    pub language: Option<String>,
    /// How long animations take, against their usual time.
    pub pace: f32,
    /// Nothing shakes, tumbles, slides or sparkles.
    pub still: bool,
    /// A hero's dice wait for a click.
    pub throws: bool,
    pub scale: f32,
    pub fullscreen: bool,
    /// Of effects, music and ambience, each from 0 to 1.
    pub volumes: [f32; 3],
    pub muted: bool,
    /// The names of the keys that differ from the usual ones, by what they do.
    pub keys: BTreeMap<String, String>,
    /// Outside a fight the party follows its leader.
    pub together: bool,
    /// The screen is covered before the referee's secrets are shown.
    pub covers: bool,
    pub hints: bool,
    pub hints_seen: BTreeSet<String>,
    /// The ids of the packs that are laid over every adventure that they fit.
    pub overlays: BTreeSet<String>,
    /// Those that differ from their defaults, as `--set` takes them.
    pub settings: BTreeMap<String, String>,
    /// The pack under which a fight was last tried.
    pub fight_rules: Option<String>,
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            language: None,
            pace: 1.0,
            still: false,
            throws: false,
            scale: 1.0,
            fullscreen: false,
            volumes: [0.9, 0.7, 0.7],
            muted: false,
            keys: BTreeMap::new(),
            together: true,
            covers: true,
            hints: true,
            hints_seen: BTreeSet::new(),
            overlays: BTreeSet::new(),
            settings: BTreeMap::new(),
            fight_rules: None,
            file: None,
        }
    }
}

impl Options {
    pub fn install(context: &Context, home: Option<&Path>) {
        let file = home.map(|home| home.join("options.json"));
        let text = file.as_ref().and_then(|file| read_text(file, FILE_BYTES).ok()).unwrap_or_default();
        let read: Options = serde_json::from_str(&text).unwrap_or_default();
        let options = Options { file, scale: read.scale.clamp(0.5, 3.0), pace: read.pace.clamp(0.0, 5.0), ..read };
        context.set_zoom_factor(options.scale);
        if options.fullscreen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        }
        context.data_mut(|data| data.insert_temp(Id::unique("options"), Arc::new(options)));
    }

    pub fn of(context: &Context) -> Arc<Options> {
        context.data(|data| data.get_temp(Id::unique("options"))).unwrap_or_default()
    }

    /// These are conveniences, so a folder that cannot be written to is no reason to interrupt anyone.
    pub fn change(context: &Context, change: impl FnOnce(&mut Options)) {
        let mut options = Options::clone(&Options::of(context));
        change(&mut options);
        if let (Some(file), Ok(text)) = (&options.file, serde_json::to_vec_pretty(&options)) {
            store(file, &text).ok();
        }
        context.data_mut(|data| data.insert_temp(Id::unique("options"), Arc::new(options)));
        context.request_repaint();
    }

    /// What the speaker is given. The ear goes by the square of a slider.
    pub fn loudness(&self) -> [f32; 3] {
        self.volumes.map(|volume| if self.muted { 0.0 } else { volume.clamp(0.0, 1.0).powi(2) })
    }

    pub fn form(ui: &mut Ui) {
        let (context, now) = (ui.ctx().clone(), Options::of(ui.ctx()));
        crate::languages::Reading::row(ui);
        let mut figure = |label: &str, all: &[(f32, &str)], current: f32| {
            let names: Vec<&str> = all.iter().map(|(_, name)| *name).collect();
            switches::one_of(ui, label, "", &names, all.iter().position(|(value, _)| *value == current))
                .map(|place| all[place].0)
        };
        let paces = [(1.7, &*tr!("Slow")), (1.0, &*tr!("Normal")), (0.4, &*tr!("Fast")), (0.0, &*tr!("Off"))];
        if let Some(pace) = figure(&tr!("Animations"), &paces, now.pace) {
            Options::change(&context, |options| options.pace = pace);
        }
        if let Some(scale) = figure(&tr!("Text size"), &SCALES, context.zoom_factor()) {
            context.set_zoom_factor(scale);
            Options::change(&context, |options| options.scale = scale);
        }
        if switches::toggle(ui, &tr!("Fullscreen"), &now.key_name(Binding::Fullscreen), now.fullscreen) {
            set_fullscreen(&context, !now.fullscreen);
        }
        if switches::toggle(ui, &tr!("Less motion"), &tr!("Nothing shakes, tumbles, slides or sparkles."), now.still) {
            Options::change(&context, |options| options.still ^= true);
        }
        if switches::toggle(ui, &tr!("Click to roll"), &tr!("A hero's dice wait for you to throw them."), now.throws) {
            Options::change(&context, |options| options.throws ^= true);
        }
        if switches::toggle(ui, &tr!("Sound"), &now.key_name(Binding::Mute), !now.muted) {
            Options::change(&context, |options| options.muted ^= true);
        }
        for (place, label) in
            [tr!("Effects"), tr!("Music"), tr!("Ambience")].into_iter().enumerate().filter(|_| !now.muted)
        {
            if let Some(volume) = switches::share(ui, &label, now.volumes[place]) {
                Options::change(&context, |options| options.volumes[place] = volume);
            }
        }
        if switches::toggle(
            ui,
            &tr!("Move together"),
            &tr!("Outside a fight, the others follow the leader."),
            now.together,
        ) {
            Options::change(&context, |options| options.together ^= true);
        }
        if switches::toggle(ui, &tr!("Hints"), &tr!("Switch them off and on to see them all again."), now.hints) {
            Options::change(&context, |options| (options.hints, options.hints_seen) = (!now.hints, BTreeSet::new()));
        }
        if switches::toggle(ui, &tr!("Cover the screen"), &tr!("When it passes to a person who referees."), now.covers)
        {
            Options::change(&context, |options| options.covers ^= true);
        }
    }
}

fn set_fullscreen(context: &Context, is_on: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
    if context.viewport_id() == ViewportId::ROOT {
        Options::change(context, |options| options.fullscreen = is_on);
    }
}

/// For every frame of each window.
pub fn follow_fullscreen_key(ui: &Ui) {
    if crate::question::pressed(ui, Options::of(ui.ctx()).key(Binding::Fullscreen)) {
        set_fullscreen(ui.ctx(), !ui.input(|input| input.viewport().fullscreen.unwrap_or(false)));
    }
}
