//! An adventure loaded again with one figure of one dungeon changed. No file is touched.

use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Chapter};
use delvekit_game::name::bare;
use delvekit_game::pack::{Dungeon, Source, Yaml};
use delvekit_game::problem::{Problem, Problems, suggest};

use crate::{Blueprint, Catalogue, Document, DungeonEdit, Figure, Gauge, Selection};

/// One dungeon of a loaded adventure, as the editor would have it.
pub(super) struct Draft {
    adventure: Adventure,
    chapter: usize,
    pub catalogue: Catalogue,
    document: Document,
    pub blueprint: Blueprint,
}

impl Draft {
    pub fn of(adventure: &Adventure, chapter: usize) -> Result<Draft, Box<Problem>> {
        let Chapter { packs, dungeon } = &adventure.chapters()[chapter];
        let source = &dungeon.origin.source;
        let document = Document::read(source.text.as_bytes().into(), &source.pack, &source.shown)?;
        let catalogue = Catalogue::new(packs.content.clone(), source.pack);
        let blueprint = Blueprint::of(&catalogue, &document.root, None);
        Ok(Draft { adventure: adventure.clone(), chapter, catalogue, document, blueprint })
    }

    pub fn dungeon(&self) -> &Arc<Dungeon> {
        &self.adventure.chapters()[self.chapter].dungeon
    }

    fn edit(&self) -> DungeonEdit<'_> {
        DungeonEdit::new(&self.catalogue, &self.blueprint, Selection::default())
    }

    /// The adventure as it would be saved with this value.
    pub fn at(&self, figure: &Figure, value: i32) -> Result<Adventure, Problems> {
        let mut edit = self.edit();
        let text = edit.vary(figure, value).and_then(|()| self.document.with(edit.root).text());
        let Source { pack, path, shown, .. } = &*self.dungeon().origin.source;
        let source =
            Source { pack: *pack, path: path.clone(), shown: shown.clone(), text: text.map_err(Problem::new)? };
        let mut problems = Vec::new();
        let root = Yaml::read(&source.checked()?, &mut problems);
        let read =
            root.and_then(|root| Dungeon::read(self.dungeon().id, &root, &self.catalogue.content, &mut problems));
        problems.retain(Problem::is_error);
        let dungeon = read.filter(|_| problems.is_empty()).ok_or_else(|| Problems::sorted(problems))?;
        Ok(self.adventure.with_dungeon(self.chapter, dungeon))
    }
}

/// A loaded adventure, ready to be loaded again with one figure changed.
pub struct Sweep {
    draft: Draft,
    /// What is varied. If it is dice, those that it has now are among them.
    pub figure: Figure,
    /// The figure's value as the file has it.
    pub now: i32,
}

/// The dungeon that is named, or else the only one that has the things.
fn draft_with(adventure: &Adventure, named: Option<&str>, of: &str) -> Result<Draft, Box<Problem>> {
    let ids: Vec<&str> = adventure.chapters().iter().map(|chapter| chapter.dungeon.id.as_str()).collect();
    let mut having = Vec::new();
    for (chapter, id) in
        ids.iter().enumerate().filter(|(_, id)| named.is_none_or(|named| named == **id || named == bare(id)))
    {
        let draft = Draft::of(adventure, chapter)?;
        if named.is_some() || ids.len() == 1 {
            return Ok(draft);
        }
        having.extend((!draft.blueprint.gauges(&draft.catalogue, of).is_empty()).then_some((bare(id), draft)));
    }
    let cause = match (named, &having[..]) {
        (None, [_]) => return Ok(having.remove(0).1),
        (Some(named), _) => {
            format!("there is no dungeon `{named}` in this{}", suggest(named, ids.iter().map(|id| bare(id))))
        }
        (None, []) => format!("no dungeon of this campaign has `{of}`"),
        (None, all) => {
            let choices: Vec<String> = all.iter().map(|(id, _)| format!("{id}/{of}")).collect();
            format!("several dungeons of this campaign have `{of}`; write {}", choices.join(" or "))
        }
    };
    Err(Problem::new(cause).into())
}

impl Sweep {
    /// Prepares a sweep. In a campaign, `dungeon` says which is changed, if several have the things.
    pub fn new(adventure: &Adventure, dungeon: Option<&str>, mut figure: Figure) -> Result<Sweep, Box<Problem>> {
        let draft = draft_with(adventure, dungeon, &figure.of)?;
        let gauges = draft.blueprint.gauges(&draft.catalogue, &figure.of);
        let known = gauges.into_iter().find(|gauge| gauge.figure.field == figure.field);
        let written = known.as_ref().map(|Gauge { figure, now, .. }| figure.show(*now)).unwrap_or_default();
        if !figure.dice.is_empty() {
            figure = figure.with_dice(figure.dice.iter().chain([&written]));
        }
        let fail = |cause: String| Problem::new(cause).in_file(&draft.dungeon().origin.source.shown);
        let now = figure.read(&written);
        draft.edit().vary(&figure, now.unwrap_or(0)).map_err(fail)?;
        let now =
            now.ok_or_else(|| fail(format!("`{}` is {written}, so list dice for it, as in d6,d8,2d6", figure.field)))?;
        Ok(Sweep { draft, figure, now })
    }

    /// The adventure as it would be saved with this value.
    pub fn at(&self, value: i32) -> Result<Adventure, Problems> {
        self.draft.at(&self.figure, value)
    }
}
