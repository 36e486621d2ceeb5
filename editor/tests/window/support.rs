//! A window, with a data folder of its own.

use std::path::{Path, PathBuf};
use std::time::Duration;

use delvekit_editor::{App, Opening, Setup};
use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats, Square, Token};
use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

pub const DUNGEON: &str = "dungeons/hall.yaml";
pub const HALL: &str = "\
name: Hall # the only room
map: |
  ##########
  #........#
  #........#
  #........#
  #........#
  ##########
party: [[1, 1]]
victory: all-defeated
things:
  - { id: lever, is: core:lever, at: [3, 1] }
  - { id: gate, is: core:door, at: [5, 1] }
  - { id: orc, is: basic-game:orc-mauler, at: [8, 4] }
triggers:
  - { id: pull, when: { used: lever }, run: [open: gate] }
";

pub struct Window<'a> {
    pub harness: Harness<'a, App>,
    pub home: std::rc::Rc<tempfile::TempDir>,
    is_editor: bool,
}

pub fn home_with(files: &[(&str, &str)]) -> std::rc::Rc<tempfile::TempDir> {
    let home = tempfile::tempdir().unwrap();
    for (path, text) in
        [("pack.yaml", "id: mine\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n")].iter().chain(files)
    {
        let file = home.path().join("packs/mine").join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    home.into()
}

fn library(home: &tempfile::TempDir) -> Library {
    Library::new(delvekit_mods::FILES).installed_in(home.path())
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl<'a> Window<'a> {
    pub fn on(dungeon: &str) -> Window<'a> {
        Window::open(home_with(&[(DUNGEON, dungeon)]), Some("mine"))
    }

    /// Tall, so that no form has to be scrolled.
    pub fn open(home: std::rc::Rc<tempfile::TempDir>, target: Option<&str>) -> Window<'a> {
        Window::new(home, Opening::Editor(target.map(str::to_owned)), [1440.0, 1800.0])
    }

    pub fn launcher(home: std::rc::Rc<tempfile::TempDir>) -> Window<'a> {
        Window::new(home, Opening::Launcher, [1440.0, 1200.0])
    }

    /// At the table, on the smallest screen that it is meant for.
    pub fn playing(home: std::rc::Rc<tempfile::TempDir>, target: &str, seats: Seats) -> Window<'a> {
        let adventure = Adventure::load(&library(&home), &Request::new(target)).unwrap();
        Window::new(home, Opening::Table(Game::start(&adventure, 3, seats).unwrap().into()), [1280.0, 720.0])
    }

    fn new(home: std::rc::Rc<tempfile::TempDir>, opening: Opening, size: [f32; 2]) -> Window<'a> {
        let setup = Setup {
            library: library(&home),
            request: Request::default(),
            seed: 3,
            home: Some(home.path().into()),
            ..Setup::default()
        };
        let is_editor = matches!(opening, Opening::Editor(_));
        let harness =
            Harness::builder().with_size(size).build_eframe(|creation| App::new(&creation.egui_ctx, setup, opening));
        let mut window = Window { harness, home, is_editor };
        window.settle();
        window
    }

    /// Clicks, and waits for all that follows.
    pub fn pick(&mut self, label: &str) {
        self.click(label);
        self.settle();
    }

    /// The names of everything on the screen.
    pub fn labels(&self) -> Vec<String> {
        let all = self.harness.query_all_by(|_| true);
        all.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    /// Draws frames until something is so. The limit only keeps a failure from hanging.
    pub fn until(&mut self, what: &str, is_so: impl Fn(&Window) -> bool) {
        self.wait(what, None, is_so);
    }

    fn wait(&mut self, what: &str, stopped_clock: Option<f64>, is_so: impl Fn(&Window) -> bool) {
        for _ in 0..6000 {
            if is_so(self) {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(10));
            self.harness.input_mut().time = stopped_clock;
            self.harness.step();
        }
        panic!("never: {what}");
    }

    /// In the editor the clock stands meanwhile, or a notice would be gone by the time that a slow machine is done.
    pub fn settle(&mut self) {
        self.harness.run_steps(3);
        let now = self.is_editor.then(|| self.harness.ctx.input(|input| input.time));
        self.wait("the window is idle", now, |window| !window.harness.state().is_busy());
    }

    /// Waits until notices and tooltips too have come or gone, so that the screen owes nothing to the speed of other threads.
    pub fn let_all_pass(&mut self) {
        self.settle();
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + 60.0);
        self.harness.run_steps(2);
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn control<'b>(&'b self, label: &'b str) -> egui_kittest::Node<'b> {
        let mut controls =
            self.harness.query_all_by_label(label).filter(|node| node.accesskit_node().role() != Role::Label);
        controls.next_back().unwrap_or_else(|| {
            panic!(
                "no control is called {label} among {:?}",
                self.labels().iter().filter(|label| !label.ends_with(']')).collect::<Vec<_>>()
            )
        })
    }

    pub fn value(&self, label: &str) -> String {
        self.control(label).value().unwrap_or_default()
    }

    /// Otherwise a control might move between being found and being clicked.
    fn let_the_check_end(&mut self) {
        if self.harness.state().is_checking() {
            let now = self.harness.ctx.input(|input| input.time);
            self.wait("the check is over", Some(now), |window| !window.harness.state().is_checking());
        }
    }

    /// Draws the frames that take in some input. A person would then wait for the table's answer, which another thread may be slow to give.
    fn take_in(&mut self, frames: usize) {
        self.harness.run_steps(frames);
        if self.harness.state().is_answering() {
            let now = self.harness.ctx.input(|input| input.time);
            self.wait("the table answers", Some(now), |window| !window.harness.state().is_answering());
        }
    }

    /// The last control of that name, which is the newest or the topmost.
    pub fn click(&mut self, label: &str) {
        self.let_the_check_end();
        self.control(label).click();
        self.take_in(4);
    }

    pub fn click_nth(&mut self, label: &str, place: usize) {
        self.let_the_check_end();
        self.harness
            .query_all_by_role_and_label(Role::Button, label)
            .nth(place)
            .unwrap_or_else(|| panic!("no {label}"))
            .click();
        self.take_in(3);
    }

    pub fn click_containing(&mut self, words: &str) {
        self.let_the_check_end();
        self.harness.get_by_label_contains(words).click();
        self.take_in(3);
    }

    pub fn write(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.take_in(2);
    }

    pub fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.take_in(4);
    }

    /// Types into a box, or searches a list and takes what comes first.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.click(label);
        self.finish(text);
    }

    pub fn finish(&mut self, text: &str) {
        self.write(text);
        self.press(Key::Enter);
    }

    pub fn command(&mut self, name: &str) {
        self.chord(Modifiers::COMMAND, Key::K);
        self.finish(name);
    }

    pub fn take(&mut self, palette_item: &str) {
        self.chord(Modifiers::COMMAND, Key::F);
        self.finish(palette_item);
        let card =
            self.harness.query_all_by_label(palette_item).find(|node| node.accesskit_node().role() == Role::Button);
        card.unwrap().click();
        self.take_in(3);
    }

    /// A point of the map. A square's middle is at whole numbers.
    pub fn point(&self, (x, y): (f32, f32)) -> Pos2 {
        let place = |x, y| self.harness.state().place_of(Square::new(x, y)).unwrap();
        place(0, 0) + vec2(x, y) * (place(1, 0).x - place(0, 0).x)
    }

    pub fn drag_with(&mut self, modifiers: Modifiers, points: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
        self.harness.hover_at(points[0]);
        self.harness.event(button(points[0], true));
        points.iter().for_each(|point| self.harness.hover_at(*point));
        self.harness.event(button(points[points.len() - 1], false));
        self.take_in(4);
    }

    pub fn drag(&mut self, squares: &[(i16, i16)]) {
        let place = |square| self.harness.state().place_of(square);
        let points: Vec<Pos2> = squares.iter().map(|&(x, y)| place(Square::new(x.into(), y.into())).unwrap()).collect();
        self.drag_with(Modifiers::NONE, &points);
    }

    pub fn drag_between(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|label| self.control(label).rect().center());
        self.drag_with(Modifiers::NONE, &[from, from.lerp(to, 0.5), to, to]);
        self.settle();
    }

    pub fn tap(&mut self, x: i16, y: i16) {
        self.drag(&[(x, y)]);
    }

    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        let file = self.home.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
        self.settle();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.home.path().join("packs/mine").join(path)
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    /// The dungeon's file after Ctrl+S.
    pub fn saved(&mut self) -> String {
        self.chord(Modifiers::COMMAND, Key::S);
        self.read(DUNGEON)
    }

    #[track_caller]
    pub fn expect_saved(&mut self, part: &str) {
        let saved = self.saved();
        assert!(saved.contains(part), "{part}\nis not in\n{saved}");
    }

    pub fn game(&self) -> &Game {
        self.harness.state().game().unwrap()
    }

    pub fn thing(&self, id: &str) -> Option<Token> {
        self.game().view(Seat::Referee).thing(id).cloned()
    }
}
