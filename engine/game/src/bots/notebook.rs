//! What has been learned in the arena. Each note follows from its key alone, so it makes no difference which game or
//! thread wrote it, or whether it has been forgotten since.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::key::Key;
use super::traits::Profile;
use crate::pack::Content;
use crate::value::{Fields, ThingId};
use crate::world::World;

/// A book that grows past this is begun again.
const MOST_NOTES: usize = 40_000;
const MOST_VERDICTS: usize = 400;

/// The notes of every game that is played with one set of packs.
#[derive(Clone, Debug, Default)]
pub struct SharedNotes(Arc<Mutex<FxHashMap<Key, Arc<dyn Any + Send + Sync>>>>);

/// How many sets of rules have their notes kept after the last game with them has gone.
const MOST_SHELVED: usize = 2;

impl SharedNotes {
    /// The notes that go with some rules, whichever load they are from. So an edit to a dungeon loses none.
    pub fn of(scripts: &[&str], settings: &[Fields], content: &Content) -> SharedNotes {
        static SHELF: Mutex<Vec<(Key, SharedNotes)>> = Mutex::new(Vec::new());
        let key = scripts.iter().fold(Key::sort('r'), |key, text| key.number(xxh3_64(text.as_bytes())));
        let key = content.packs.iter().fold(settings.iter().fold(key, Key::fields), |key, pack| key.name(pack.id));
        let defs = content.kinds_by_id.keys().filter_map(|id| content.def(*id));
        let key = defs.fold(key, |key, def| key.name(def.id).name(def.kind).fields(&def.fields));
        let Ok(mut shelf) = SHELF.lock() else { return SharedNotes::default() };
        let notes = shelf.extract_if(.., |(known, _)| *known == key).last().map(|(_, notes)| notes).unwrap_or_default();
        shelf.insert(0, (key, notes.clone()));
        shelf.truncate(MOST_SHELVED);
        notes
    }
}

/// Notes that one thread can read with no lock.
#[derive(Default)]
pub struct Notes(RefCell<FxHashMap<Key, Rc<dyn Any>>>);

impl Notes {
    /// The note under a key, which `learn` writes if there is none.
    #[inline]
    pub fn recall<T: 'static>(&self, key: Key, learn: impl FnOnce() -> T) -> Rc<T> {
        let known = self.0.borrow().get(&key).cloned();
        known.and_then(|note| note.downcast().ok()).unwrap_or_else(|| self.keep(key, learn()))
    }

    fn keep<T: 'static>(&self, key: Key, note: T) -> Rc<T> {
        let (note, mut notes) = (Rc::new(note), self.0.borrow_mut());
        if notes.len() >= MOST_NOTES {
            notes.clear();
        }
        notes.insert(key, note.clone());
        note
    }

    pub fn forget(&self) {
        self.0.borrow_mut().clear();
    }
}

/// Which of one creature's traits make a difference to one action. It is small, and so quick to go through.
#[derive(Default)]
pub struct Sieve {
    verdicts: RefCell<FxHashMap<Key, bool>>,
    /// The digests of the last few whole sets of traits, each with that of what was kept of it.
    recent: Cell<[(Key, Key); 4]>,
}

impl Sieve {
    #[inline]
    pub fn keeps(&self, mark: Key, learn: impl FnOnce() -> bool) -> bool {
        let known = self.verdicts.borrow().get(&mark).copied();
        known.unwrap_or_else(|| {
            let (verdict, mut verdicts) = (learn(), self.verdicts.borrow_mut());
            if verdicts.len() >= MOST_VERDICTS {
                verdicts.clear();
            }
            verdicts.insert(mark, verdict);
            verdict
        })
    }

    #[inline]
    pub fn digest(&self, all: Key, sift: impl FnOnce() -> Key) -> Key {
        let [a, b, c, d] = self.recent.get();
        [a, b, c, d].into_iter().find(|(known, _)| *known == all).map(|(_, kept)| kept).unwrap_or_else(|| {
            let kept = sift();
            self.recent.set([(all, kept), a, b, c]);
            kept
        })
    }
}

/// All that the bots of one Lua state keep between choices, none of which shapes a result.
pub struct Notebook {
    shared: SharedNotes,
    pub(super) own: Notes,
    /// What actions have been seen to do in the game itself. It is forgotten after each choice.
    pub(super) trials: Notes,
    /// By each thing's number.
    profiles: RefCell<Vec<Option<Rc<Profile>>>>,
    /// Who is set out in the arena, and whether that went well.
    pub(super) cast: Cell<Option<(Key, bool)>>,
}

impl Notebook {
    /// A notebook that reads and adds to these notes.
    pub fn new(shared: SharedNotes) -> Notebook {
        Notebook {
            shared,
            own: Notes::default(),
            trials: Notes::default(),
            profiles: RefCell::default(),
            cast: Cell::new(None),
        }
    }

    pub(super) fn profile(&self, world: &World, thing: ThingId) -> Rc<Profile> {
        let mut all = self.profiles.borrow_mut();
        if all.len() <= thing.index() {
            all.resize(thing.index() + 1, None);
        }
        let known = &mut all[thing.index()];
        known.take_if(|known| known.as_of != Profile::now(world, thing));
        known.get_or_insert_with(|| Rc::new(Profile::of(world, thing))).clone()
    }

    /// The note under a key. `learn` is called only if no thread has written it.
    #[inline]
    pub(super) fn recall<T: Clone + Send + Sync + 'static>(&self, key: Key, learn: impl FnOnce() -> T) -> Rc<T> {
        self.own.recall(key, || {
            let known = self.shared.0.lock().ok().and_then(|notes| notes.get(&key)?.downcast_ref::<T>().cloned());
            known.unwrap_or_else(|| {
                let note = learn();
                if let Ok(mut notes) = self.shared.0.lock() {
                    if notes.len() >= MOST_NOTES {
                        notes.clear();
                    }
                    notes.insert(key, Arc::new(note.clone()));
                }
                note
            })
        })
    }
}
