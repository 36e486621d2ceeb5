//! What a Lua state gives the bots: a second state for the arena, and a way to take back what a script has left behind.

use std::ops::Range;
use std::rc::Rc;

use super::{Running, Vm};
use crate::bots::{self, Host, Notebook, Thinker};
use crate::limits;
use crate::rules::{Access, Bookmark, GameState, Player, RuleResult, Rules, Seats};

impl Vm {
    /// The bots' view of a game that is being played in this state.
    pub fn thinker<'a>(&'a self, rules: Rules<'a>) -> Thinker<'a> {
        Thinker { rules, host: self }
    }

    /// It is made when it is first wanted. The arena has no arena of its own.
    fn arena(&self) -> Option<&Rc<Vm>> {
        let start = || {
            let content = &self.state()?.content;
            let state = GameState::new(content.clone(), bots::arena_dungeon(content)?, 0);
            state.asking.borrow_mut().seats = Seats::new(Player::Bot, Player::Bot);
            let arena = Vm::start(&self.program, state).ok()?;
            arena.arena.get_or_init(|| None);
            Some(arena)
        };
        self.arena.get_or_init(start).as_ref()
    }
}

impl Host for Vm {
    fn in_arena(&self, run: &mut dyn FnMut(Rules) -> RuleResult) -> bool {
        self.budget.allow_thought();
        self.arena().is_some_and(|arena| {
            // Its budget must hold for a whole bout, however slow the machine.
            let ran = arena.enter(Access::Write, |rules| {
                arena.budget.allow_thought();
                rules.asking.borrow_mut().answers.clear();
                run(rules)
            });
            // A crowd of many sorts has much to learn at its first choice, and that is no script running away.
            self.budget.restart_the_clock();
            ran.is_ok()
        })
    }

    fn notebook(&self) -> &Notebook {
        self.notebook.get_or_init(|| Notebook::new(self.program.notes(&self.game().content)))
    }

    fn can_think(&self) -> bool {
        !self.is_out_of_thought()
    }

    fn strain(&self) -> f64 {
        (self.budget.spent() + self.budget.imagined()) as f64 / limits::BUDGET as f64
    }
}

impl Running<'_> {
    pub(super) fn mark_place(&self) -> Bookmark {
        Bookmark { functions: self.functions.get(), spent: self.budget.spent() }
    }

    pub(super) fn go_back(&self, bookmark: Bookmark, events: Range<usize>) {
        self.budget.allow_thought();
        self.functions.set(bookmark.functions);
        self.budget.refund(bookmark.spent);
        let Ok(anchors) = self.anchors() else { return };
        let base = self.stack.height();
        let extras = self.stack.push_anchored(anchors.extras);
        for event in self.with_extras.borrow_mut().extract_if(.., |event| events.contains(event)) {
            self.stack.push_nil();
            self.stack.set_item(extras, event + 1);
        }
        self.stack.truncate(base);
    }
}
