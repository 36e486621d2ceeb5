//! What comes of dropping one thing on another: a lever is wired to its gate, a key locks its chest.
//!
//! It goes by what the packs declare: the roles `switch`, `key`, `opens`, `lock`, `sealed` and `spawns`, and what each field `suits`.

use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, Field, Type, Yaml};
use delvekit_game::tr;

use crate::{Blueprint, Catalogue, DungeonEdit, Item, Piece, Section, Selection, Vocabulary};

/// A change that joins two things.
#[derive(Clone, Debug)]
pub struct Wire {
    /// What it would do, in a sentence.
    pub words: String,
    /// Things as they are to be.
    changed: Vec<(Item, Yaml)>,
    /// What leaves the map, since it is to be carried or summoned.
    taken: Option<Item>,
    /// An event, and a step to add to its trigger.
    trigger: Option<(Yaml, Yaml)>,
    /// What is selected afterwards, unless that is the trigger.
    shown: Item,
}

struct Target<'a> {
    item: Item,
    piece: &'a Piece,
    placed: Yaml,
}

/// What a thing's field, or its list's, is for.
fn suited(field: &Field) -> &[Name] {
    if let Type::List(item) = &field.kind { &item.suits } else { &field.suits }
}

impl Blueprint {
    /// Whether an item is of a sort that is joined to what it is dropped on.
    pub fn can_be_wired(&self, item: Item) -> bool {
        item.section == Section::Puzzles
            || self.piece(item).is_some_and(|piece| self.suits(piece, &[name!("switch"), name!("key")]))
    }
}

impl Catalogue {
    /// The field of a thing that has a role, and suits that thing.
    fn field_for(&self, blueprint: &Blueprint, piece: &Piece, role: &str) -> Option<(&Name, &Field)> {
        let mut fields = self.fields_of(piece.entry.as_ref()?.kind)?.iter();
        fields.find(|(_, field)| field.role.is_some_and(|own| own == role) && blueprint.suits(piece, &field.suits))
    }

    /// What dropping one item on another would do, if it is anything but a move. `inside` has even a key carried.
    pub fn wire(&self, blueprint: &Blueprint, source: Item, target: Item, inside: bool) -> Option<Wire> {
        let (source, item) = (source.whole(), target.whole());
        let piece = blueprint.piece(item).filter(|_| source != item)?;
        let target = Target { item, piece, placed: blueprint.value(item).as_placement() };
        let value = blueprint.value(source);
        if source.section == Section::Puzzles {
            let event =
                self.phrases(Vocabulary::Events).find(|event| event.value.is_some_and(|it| it.takes(&Type::Puzzle)))?;
            return self.by_trigger(blueprint, Yaml::phrase(&event.name, value.get("id").clone()), &target);
        }
        let from = blueprint.piece(source)?;
        if from.entry.as_ref()?.base == Base::Item {
            let lock =
                (!inside && blueprint.suits(from, &[name!("key")])).then(|| self.locking(blueprint, from, &target));
            return lock.flatten().or_else(|| self.carrying(blueprint, source, &target));
        }
        blueprint.suits(from, &[name!("switch")]).then_some(())?;
        match self.field_for(blueprint, from, "opens").filter(|(_, field)| blueprint.suits(piece, suited(field))) {
            Some((key, _)) => {
                let others = value.get(key).items().filter(|id| piece.id != id.word()).cloned();
                let wired = value.as_placement().with(key, Yaml::list(others.chain([Yaml::text(piece.id)])));
                let words = tr!("%s will open %s", blueprint.label_of(from), blueprint.label_of(piece));
                let changed = [(source, wired)].into_iter().chain(self.sealing(blueprint, &target)).collect();
                Some(Wire { words, changed, taken: None, trigger: None, shown: source })
            }
            None => {
                let mut events = self.phrases(Vocabulary::Events);
                let event =
                    events.find(|event| event.value.is_some_and(|field| blueprint.suits(from, &field.suits)))?;
                self.by_trigger(blueprint, Yaml::phrase(&event.name, Yaml::text(from.id)), &target)
            }
        }
    }

    /// What a switch or a puzzle opens should not open by hand, unless it has a lock to pick.
    fn sealing(&self, blueprint: &Blueprint, target: &Target) -> Option<(Item, Yaml)> {
        let (key, _) =
            self.field_for(blueprint, target.piece, "sealed").filter(|_| target.piece.fastening.is_none())?;
        Some((target.item, target.placed.with(key, Yaml::bare(true))))
    }

    fn by_trigger(&self, blueprint: &Blueprint, event: Yaml, target: &Target) -> Option<Wire> {
        let (piece, mut steps) = (target.piece, self.phrases(Vocabulary::Steps));
        let is_summoned = piece.creature && target.item.section != Section::Party;
        let step = if is_summoned {
            let brings = |field: &Field| matches!(field.kind, Type::Placement(_));
            let step = steps.find(|step| step.role == Some(name!("spawns")) && step.value.is_some_and(brings))?;
            Yaml::phrase(&step.name, target.placed.with("id", Yaml::text(piece.id)))
        } else {
            let step = steps.find(|step| step.value.is_some_and(|field| blueprint.suits(piece, &field.suits)))?;
            Yaml::phrase(&step.name, Yaml::text(piece.id))
        };
        let trigger = Yaml::map([("when", event.clone()), ("run", Yaml::list([step.clone()]))]);
        Some(Wire {
            words: self.worded(blueprint, |wording| wording.trigger(&trigger).run_on()),
            changed: self.sealing(blueprint, target).into_iter().collect(),
            taken: is_summoned.then_some(target.item),
            trigger: Some((event, step)),
            shown: target.item,
        })
    }

    fn locking(&self, blueprint: &Blueprint, key: &Piece, target: &Target) -> Option<Wire> {
        let (name, lock) = self.field_for(blueprint, target.piece, "lock")?;
        let (slot, _) = lock.fields().iter().find(|(_, field)| matches!(field.kind, Type::Id(_)))?;
        let lock = target.placed.get(name).with(slot, Yaml::text(self.written(&key.entry.as_ref()?.id)));
        let sealed = self
            .field_for(blueprint, target.piece, "sealed")
            .filter(|_| target.piece.fastening == Some(name!("sealed")));
        let placed = sealed
            .into_iter()
            .fold(target.placed.with(name, lock), |placed, (key, _)| placed.with(key, Yaml::bare(false)));
        let words = tr!("%s will unlock %s", blueprint.label_of(key), blueprint.label_of(target.piece));
        Some(Wire { words, changed: vec![(target.item, placed)], taken: None, trigger: None, shown: target.item })
    }

    fn carrier(&self, blueprint: &Blueprint, piece: &Piece) -> bool {
        let field = piece.entry.as_ref().and_then(|entry| self.fields_of(entry.kind)?.get(&name!("inventory")));
        field.is_some_and(|field| blueprint.suits(piece, &field.suits))
    }

    fn carrying(&self, blueprint: &Blueprint, source: Item, target: &Target) -> Option<Wire> {
        let from = blueprint.piece(source).filter(|_| self.carrier(blueprint, target.piece))?;
        let carried = blueprint.value(source).with("at", Yaml::empty());
        let inherited = self.inherited(target.placed.placed());
        let held = target.placed.find("inventory").unwrap_or(inherited.get("inventory")).with_more([carried]);
        let words = tr!("%s will hold %s", blueprint.label_of(target.piece), blueprint.label_of(from));
        let changed = vec![(target.item, target.placed.with("inventory", held))];
        let is_later = target.item.section == source.section && target.item.index > source.index;
        let shown = Item { index: target.item.index - usize::from(is_later), ..target.item };
        (!target.placed.placed().is_empty()).then_some(Wire {
            words,
            changed,
            taken: Some(source),
            trigger: None,
            shown,
        })
    }
}

impl DungeonEdit<'_> {
    /// Makes the change. A trigger that already waits for just that event gets the step.
    pub fn wire(&mut self, wire: Wire) {
        for (item, value) in wire.changed {
            self.set(item, value);
        }
        if let Some(item) = wire.taken {
            self.selection = Selection::of([item]);
            self.delete();
        }
        self.selection = Selection::of(Some(wire.shown).filter(|item| item.section != Section::Drawn));
        let Some((event, step)) = wire.trigger else { return };
        let is_plain = |trigger: &Yaml| {
            trigger.get("when").reads_as(&event) && trigger.keys().all(|key| matches!(key, "id" | "when" | "run"))
        };
        match self.blueprint.listed(Section::Triggers).find(|(_, trigger)| is_plain(trigger)) {
            Some((item, trigger)) => {
                let others =
                    trigger.get("run").items().filter(|known| !known.reads_as(&step)).cloned().collect::<Vec<_>>();
                self.set(item, trigger.with("run", Yaml::list(others.into_iter().chain([step]))));
                self.selection = Selection::of([item]);
            }
            None => {
                let (name, subject) = event.as_phrase();
                let id = Yaml::text(format!("{}-{}", subject.word(), delvekit_game::name::bare(name)));
                self.add(
                    Section::Triggers,
                    Yaml::map([("id", id), ("when", event.clone()), ("run", Yaml::list([step]))]),
                );
            }
        }
    }
}
