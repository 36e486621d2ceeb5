//! A window with no screen, whose frames are timed.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use delvekit_editor::{App, Opening, Setup};
use delvekit_engine::{Library, Request};
use eframe::egui::{self, Event, Key, Modifiers, Pos2, Rect, vec2};
use eframe::epaint::Primitive;

pub struct Window {
    context: egui::Context,
    pub app: App,
    /// Other threads' requests for a frame.
    woken: mpsc::Receiver<()>,
    opened: Instant,
    /// If set, its clock goes on by so many seconds a frame, whatever the real one does.
    tick: Option<f64>,
    time: f64,
    /// How many corners the last frame's triangles had.
    pub corners: usize,
    pub frames: Vec<Duration>,
    /// How many textures the last frame sent to the screen.
    pub uploads: usize,
}

impl Window {
    /// Once it has nothing more to do by itself.
    pub fn new(home: &Path, opening: impl FnOnce(&Library) -> Opening) -> Window {
        let mut window = Window::open(home, None, opening);
        window.settle();
        window
    }

    pub fn open(home: &Path, tick: Option<f64>, opening: impl FnOnce(&Library) -> Opening) -> Window {
        let (context, library, (wake, woken)) =
            (egui::Context::default(), Library::new(delvekit_mods::FILES).folder(home), mpsc::channel());
        context.set_request_repaint_callback(move |request| _ = request.delay.is_zero().then(|| wake.send(())));
        let (opening, setup) = (
            opening(&library),
            Setup { library, request: Request::default(), seed: 1, home: Some(home.into()), ..Setup::default() },
        );
        let mut window = Window {
            app: App::new(&context, setup, opening),
            context,
            woken,
            opened: Instant::now(),
            tick,
            time: 0.0,
            corners: 0,
            frames: Vec::new(),
            uploads: 0,
        };
        for _ in 0..3 {
            window.frame(Vec::new());
            if tick.is_some() {
                rest();
            }
        }
        window
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.time = self.tick.map_or_else(|| self.opened.elapsed().as_secs_f64(), |tick| self.time + tick);
        let (started, screen_rect) =
            (cpu_time::ThreadTime::now(), Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 860.0))));
        let input = egui::RawInput { events, screen_rect, time: Some(self.time), ..Default::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        let meshes = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.corners = meshes
            .into_iter()
            .map(|it| if let Primitive::Mesh(mesh) = it.primitive { mesh.vertices.len() } else { 0 })
            .sum();
        self.frames.push(started.elapsed());
        self.uploads = output.textures_delta.set.keys().filter(|id| **id != egui::TextureId::default()).count();
        output.textures_delta.clear();
    }

    /// Draws a frame each time that one is asked for, as the real window does, until something is so.
    pub fn until(&mut self, is_so: impl Fn(&Window) -> bool) {
        while !is_so(self) {
            self.woken.recv_timeout(Duration::from_secs(30)).unwrap();
            self.woken.try_iter().for_each(drop);
            self.frame(Vec::new());
        }
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
        self.until(|window| !window.app.is_busy());
    }

    pub fn press(&mut self, key: Key, modifiers: Modifiers) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
    }
}

/// Sleeps for about a frame, and then for as long as other threads are at work.
pub fn rest() {
    loop {
        let before = cpu_time::ProcessTime::now();
        std::thread::sleep(Duration::from_millis(12));
        if before.elapsed() < Duration::from_micros(300) {
            return;
        }
    }
}

pub fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!(
        "{what:<52} median {:>6.1} ms, 99% {:>6.1}, worst {:>6.1}, of {}",
        at(0.5),
        at(0.99),
        at(1.0),
        times.len()
    );
}
