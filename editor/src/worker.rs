//! A thread that works on the latest thing asked of it, and wakes the window with each result.

use std::sync::mpsc::{self, Receiver, Sender};

use delvekit_game::language::Language;
use eframe::egui;

pub struct Worker<Job, Done> {
    jobs: Sender<(u64, Language, Job)>,
    results: Receiver<(u64, Done)>,
    asked: u64,
    answered: u64,
}

impl<Job: Send + 'static, Done: Send + 'static> Worker<Job, Done> {
    pub fn new(context: &egui::Context, mut work: impl FnMut(Job) -> Done + Send + 'static) -> Self {
        Worker::keeping(context, move |(): &mut (), job| work(job))
    }

    /// One that keeps something from job to job, which never leaves its thread.
    pub fn keeping<Kept: Default>(
        context: &egui::Context,
        mut work: impl FnMut(&mut Kept, Job) -> Done + Send + 'static,
    ) -> Self {
        let (jobs, waiting) = mpsc::channel::<(u64, Language, Job)>();
        let (finished, results) = mpsc::channel();
        let context = context.clone();
        std::thread::spawn(move || {
            let mut kept = Kept::default();
            while let Ok(first) = waiting.recv() {
                let (number, language, job) = waiting.try_iter().last().unwrap_or(first);
                let _speaking = language.speak();
                finished.send((number, work(&mut kept, job))).ok();
                context.request_repaint();
            }
        });
        Worker { jobs, results, asked: 0, answered: 0 }
    }

    /// The job is done in the language that is being spoken now.
    pub fn ask(&mut self, job: Job) {
        self.asked += 1;
        self.jobs.send((self.asked, Language::spoken(), job)).ok();
    }

    /// The answer to the latest job, once. Those to earlier ones are out of date, and are dropped.
    pub fn take(&mut self) -> Option<Done> {
        let (number, done) = self.results.try_iter().last()?;
        self.answered = number;
        (number == self.asked).then_some(done)
    }

    pub fn is_busy(&self) -> bool {
        self.answered != self.asked
    }
}
