//! The stat blocks that have been asked for. Each takes a game to work out, so another thread does that.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use delvekit_document::Catalogue;
use delvekit_game::language::Language;
use delvekit_game::pack::Yaml;
use delvekit_tools::stat_block::StatBlock;
use eframe::egui::Context;

use crate::worker::Worker;

type Job = (Arc<Catalogue>, Yaml);

/// They hold for one catalogue and one language.
pub struct StatBlocks {
    pub language: Language,
    /// By the creature's figures as YAML, and also by its sort alone, for the one that it last had.
    known: RefCell<BTreeMap<String, Rc<StatBlock>>>,
    worker: RefCell<Worker<Job, (Yaml, StatBlock)>>,
}

impl StatBlocks {
    pub fn new(context: &Context) -> StatBlocks {
        let work = |(catalogue, figures): Job| {
            let block = catalogue.stat_block(&figures).unwrap_or_default();
            (figures, block)
        };
        StatBlocks {
            language: Language::spoken(),
            known: RefCell::default(),
            worker: RefCell::new(Worker::new(context, work)),
        }
    }

    /// While a changed one is worked out, the last of its sort stands in, so that the form under it stays still.
    pub fn of(&self, catalogue: &Arc<Catalogue>, placement: &Yaml) -> Option<Rc<StatBlock>> {
        let figures = catalogue.figures_of(placement)?;
        let (mut known, mut worker) = (self.known.borrow_mut(), self.worker.borrow_mut());
        let found = known.get(&figures.to_string()).cloned();
        if found.is_none() && !worker.is_busy() {
            worker.ask((catalogue.clone(), figures.clone()));
        }
        let shown = found.or_else(|| known.get(figures.placed()).cloned());
        known.extend(shown.clone().filter(|block| !block.is_empty()).map(|block| (figures.placed().to_owned(), block)));
        shown
    }

    /// Takes in what has been worked out.
    pub fn poll(&mut self) {
        let done = self.worker.get_mut().take();
        self.known.get_mut().extend(done.map(|(figures, block)| (figures.to_string(), Rc::new(block))));
    }

    pub fn is_busy(&self) -> bool {
        self.worker.borrow().is_busy()
    }
}
