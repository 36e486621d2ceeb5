//! The right panel: a form for whatever is selected, or else for the dungeon, the pack, a campaign or a definition.

use delvekit_document::{Item, Phrase, Refers, Section, Vocabulary};
use delvekit_game::language::translate_name;
use delvekit_game::name::Name;
use delvekit_game::pack::{Field, Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{self, Id, Rect, Ui, vec2};

use super::form::{Form, Slot, search_words, suits_of};
use super::outline;
use crate::controls::{self, Choice};
use crate::edit::state::actions::{self, Action};
use crate::edit::state::command::{Command, Page};
use crate::edit::state::picking::Picking;
use crate::edit::state::scene::Scene;
use crate::{theme, widgets};

/// The keys of a dungeon that are edited on the map.
const DRAWN: [&str; 12] = [
    "origin", "map", "legend", "tiles", "walls", "links", "regions", "rooms", "party", "things", "puzzles", "triggers",
];

pub fn show(ui: &mut Ui, scene: &mut Scene, picking: &mut Picking) {
    let open_pack = scene.open_pack;
    let only = scene.selection.only();
    let id = Id::unique((
        "inspector",
        format!("{:?}", scene.page),
        only,
        only.map(|item| item.section.count(&open_pack.blueprint.root)),
    ));
    let mut form = Form::new(open_pack, scene.art, picking);
    egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
        // The scroll bar floats over this margin, and not over the buttons.
        ui.set_max_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
        match (scene.page, only) {
            (Page::Dungeon(_), _) if !open_pack.has_map() => {
                let state = if open_pack.unreadable { tr!("Its file needs mending") } else { tr!("None is open") };
                title(ui, &tr!("Dungeon"), &state)
            }
            (Page::Dungeon(_), Some(item)) => one_item(ui, scene, &mut form, id, item),
            (Page::Dungeon(_), None) if !scene.selection.is_empty() => super::several::show(ui, scene, &mut form),
            (Page::Dungeon(path), None) => {
                title(ui, &tr!("Dungeon"), open_pack.blueprint.root.get("name").as_str().unwrap_or(path));
                let new = form.page(ui, id, open_pack.catalogue.dungeon_format(), &open_pack.blueprint.root, &DRAWN);
                scene.commands.extend(new.map(|new| Command::Rewrite(path.clone(), form.typed, new)));
                offer(ui, scene, &[Action::OpenText, Action::DeleteFile]);
            }
            (page, _) => other_file(ui, scene, &mut form, id, page),
        }
        ui.add_space(60.0);
    });
    scene.commands.extend(form.asked);
}

pub(super) fn title(ui: &mut Ui, sort: &str, name: &str) {
    widgets::heading(ui, sort);
    ui.allocate_ui(vec2(ui.available_width() - 48.0, 0.0), |ui| {
        widgets::text(ui, name, theme::bold(16.0), theme::TEXT)
    });
    ui.add_space(2.0);
}

pub(super) fn offer(ui: &mut Ui, scene: &mut Scene, wanted: &[Action]) {
    ui.add_space(4.0);
    ui.separator();
    ui.spacing_mut().item_spacing.y = 1.0;
    let offered: Vec<_> = actions::listed()
        .filter(|listed| wanted.contains(&listed.action) && scene.enabled.contains(&listed.action))
        .collect();
    for listed in offered {
        listed.row(ui, scene);
    }
}

fn one_item(ui: &mut Ui, scene: &mut Scene, form: &mut Form, id: Id, item: Item) {
    let catalogue = &*scene.open_pack.catalogue;
    let blueprint = &*scene.open_pack.blueprint;
    let value = blueprint.value(item);
    let field = catalogue.item_format(item.section);
    let sort = match item.section {
        Section::Tiles => tr!("Tile"),
        Section::Links => tr!("Stairs"),
        Section::Regions => tr!("Region"),
        Section::Party => tr!("Party"),
        Section::Things | Section::Drawn => tr!("Thing"),
        Section::Puzzles => tr!("Puzzle"),
        Section::Triggers => tr!("Trigger"),
        Section::Rooms => tr!("Room"),
    };
    let (_, name, _) = outline::describe(scene.open_pack, item);
    title(ui, &sort, &name);
    let findings = scene
        .open_pack
        .findings
        .iter()
        .filter(|finding| finding.item == Some(item) && finding.path == scene.open_pack.path);
    let own_id = |ui: &mut Ui, form: &mut Form| {
        let is_taken = |name: &str| {
            if item.section == Section::Tiles { blueprint.names(Refers::Region) } else { blueprint.ids(item.section) }
                .contains(name)
        };
        form.id_row(ui, id, value.get("id").word(), is_taken).map(|new| value.with("id", Yaml::text(new)))
    };
    let new = match item.section {
        Section::Party | Section::Things | Section::Drawn => thing(ui, scene, form, id, item),
        Section::Regions => {
            let old = blueprint.name_of(item).map(|(_, name)| name).unwrap_or_default();
            if let Some(new) = form.id_row(ui, id, &old, |name| blueprint.names(Refers::Region).contains(name)) {
                scene.ask(Command::Edit(
                    tr!("Rename"),
                    form.typed,
                    Box::new(move |edit| edit.rename_region(&old, &new)),
                ));
            }
            widgets::text(
                ui,
                tr!("Drag it to move it. Shift and the region tool add to it."),
                theme::regular(12.0),
                theme::MUTED,
            );
            form.row(ui, Slot::new(id, "area", &field.clone().needed(true), &value).labelled(&tr!("Area")))
                .filter(|area| area.as_str().is_none())
        }
        Section::Links => form.page(ui, id, field, &value, &[]),
        Section::Rooms => {
            // A label that says nothing yet is ready to be named, once the click that made it is over.
            let is_blank = value.keys().count() == 1
                && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
            if is_blank && !ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id.with("greeted"), false), true))
            {
                controls::focus_soon(ui.ctx(), id.with("name"));
            }
            form.page(ui, id, field, &value, &["at"])
        }
        Section::Triggers => trigger(ui, form, id, field, &value).or(own_id(ui, form)),
        Section::Tiles | Section::Puzzles => form.page(ui, id, field, &value, &["id", "under"]).or(own_id(ui, form)),
    };
    scene.commands.extend(new.map(|new| {
        match (item.section, value.get("at").as_square(), new.get("at").as_square()) {
            (Section::Tiles, Some(from), Some(to)) if from != to => {
                Command::Do(Action::Nudge(to.x - from.x, to.y - from.y))
            }
            _ => Command::Edit(tr!("Change %s", name), form.typed, Box::new(move |edit| edit.set(item, new))),
        }
    }));
    // Below the form, so that nothing moves under the pointer as problems come and go.
    for finding in findings {
        widgets::text(
            ui,
            scene.open_pack.words_of(finding),
            theme::regular(12.0),
            if finding.problem.is_error() { theme::BAD } else { theme::GOLD },
        );
    }
    if let Some((sort, name)) = blueprint.name_of(item) {
        users(ui, scene, id, sort, &name);
    }
    let turns =
        [Action::Turn, Action::Flip].into_iter().filter(|_| matches!(item.section, Section::Tiles | Section::Regions));
    let defines = (!value.placed().is_empty()).then_some(Action::SaveDefinition);
    let always = [Action::Duplicate, Action::Delete, Action::SaveTile, Action::RetouchTile];
    offer(ui, scene, &always.into_iter().chain(turns).chain(defines).collect::<Vec<_>>());
}

fn thing(ui: &mut Ui, scene: &mut Scene, form: &mut Form, id: Id, item: Item) -> Option<Yaml> {
    let catalogue = &*scene.open_pack.catalogue;
    let blueprint = &*scene.open_pack.blueprint;
    let written = blueprint.value(item);
    let piece = blueprint.piece(item);
    let value = if written.is_list() { Yaml::map([("at", written.clone())]) } else { written.as_placement() };
    if let Some(piece) = piece {
        let place = Rect::from_min_size(
            ui.min_rect().right_top().max(ui.max_rect().right_top()) + vec2(-46.0, 2.0),
            vec2(44.0, 44.0),
        );
        super::canvas::paint_piece(ui.painter(), scene.art, piece, place, false);
    }
    let is_start = item.section == Section::Party && value.placed().is_empty();
    let kind = Name::from(if item.section == Section::Party { "creature" } else { "thing" });
    let what = Field::from(Type::Id(kind)).needed(!is_start);
    let place = Field::from(Type::Square).needed(true);
    let mut changed = None;
    if is_start {
        crate::modal::explain(ui, tr!("The next of the rule set's own party starts here, unless you choose someone."));
    } else {
        if piece.is_some_and(|piece| piece.creature) {
            widgets::card(theme::CARD).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width());
                super::stat_block::show(ui, scene.open_pack, &value);
            });
        }
        let none = delvekit_game::pack::Schema::new();
        let schema = catalogue.entry(value.placed()).and_then(|entry| catalogue.fields_of(entry.kind));
        changed = form.derived(ui, id, schema.unwrap_or(&none), &value, value.placed());
        ui.separator();
    }
    let is = form.row(ui, Slot::new(id.with("is"), "is", &what, value.get("is")).labelled(&tr!("What")));
    let moved = form.row(ui, Slot::new(id.with("at"), "at", &place, value.get("at")).labelled(&tr!("Where")));
    let renamed =
        (!is_start).then(|| form.thing_id(ui, id, piece.map_or(value.get("id").word(), |piece| &piece.id))).flatten();
    (moved.map(|at| if written.is_list() { at } else { value.with("at", at) }))
        .or(is.map(|is| value.with("is", is)))
        .or(renamed.map(|new| value.with("id", Yaml::text(new))))
        .or(changed)
}

fn trigger(ui: &mut Ui, form: &mut Form, id: Id, field: &Field, value: &Yaml) -> Option<Yaml> {
    widgets::heading(ui, &tr!("When"));
    let when =
        widgets::card(theme::CARD).inner_margin(10).show(ui, |ui| form.event(ui, id.with("when"), value.get("when")));
    let mut changed = when.inner.map(|when| value.with("when", when));
    for (key, label, list) in
        [("if", tr!("Only if"), Field::from(Type::Conditions)), ("run", tr!("Do"), Type::Steps.into())]
    {
        widgets::heading(ui, &label);
        let new = ui
            .push_id(key, |ui| form.list(ui, Slot::new(id.with(key), key, &list, value.get(key)).labelled(&label)))
            .inner;
        changed = new.map(|new| if key == "if" { value.with_any(key, new) } else { value.with(key, new) }).or(changed);
    }
    ui.add_space(4.0);
    form.page(ui, id, field, value, &["id", "when", "if", "run"]).or(changed)
}

/// What refers to a thing, a region or a puzzle, and a way to start a trigger that waits on it.
fn users(ui: &mut Ui, scene: &mut Scene, id: Id, sort: Refers, name: &str) {
    let catalogue = &*scene.open_pack.catalogue;
    let blueprint = &*scene.open_pack.blueprint;
    widgets::heading(ui, &tr!("Triggers and links"));
    for wiring in blueprint
        .wirings
        .iter()
        .filter(|wiring| wiring.references.iter().any(|(refers, part)| *refers == sort && part.word() == name))
    {
        outline::item_row(ui, scene, wiring.item, outline::describe(scene.open_pack, wiring.item));
    }
    let kind = [(Refers::Region, Type::Area), (Refers::Puzzle, Type::Puzzle)]
        .into_iter()
        .find(|pair| pair.0 == sort)
        .map_or(Type::Thing, |pair| pair.1);
    let events =
        catalogue.phrases(Vocabulary::Events).filter(|event| event.value.is_some_and(|field| field.takes(&kind)));
    let button = controls::add_button(ui, ("lightning-bolt", &tr!("New trigger on it")), &tr!("New trigger on it"));
    let piece = blueprint.all_pieces().find(|piece| sort == Refers::Thing && piece.id == name);
    let choices = || {
        let fits = |event: &Phrase| {
            let suits = event.value.map(suits_of).filter(|suits| !suits.is_empty())?;
            Some(blueprint.suits(piece?, suits))
        };
        let mut events: Vec<Phrase> = events.collect();
        events.sort_by_key(|event| fits(event) != Some(true));
        let choice = |event: &Phrase| {
            let trigger = Yaml::map([("when", Yaml::phrase(&event.name, name.into()))]);
            let words = catalogue.worded(blueprint, |wording| wording.trigger(&trigger).text);
            Choice::new(&event.name, &words)
                .keywords(&search_words("", event.keywords))
                .likely(fits(event) != Some(false))
        };
        events.iter().map(choice).collect()
    };
    if let Some(event) = controls::choose(&button, id.with("new trigger"), scene.art, choices) {
        let trigger = Yaml::map([
            ("id", Yaml::text(format!("{name}-{event}"))),
            ("when", Yaml::phrase(&event, name.into())),
            ("run", Yaml::list([])),
        ]);
        scene.edit(tr!("New trigger"), |edit| edit.add(Section::Triggers, trigger));
    }
}

fn other_file(ui: &mut Ui, scene: &mut Scene, form: &mut Form, id: Id, page: &Page) {
    let catalogue = &*scene.open_pack.catalogue;
    let Some((path, root)) = scene.open_pack.beside.as_ref().and_then(|(path, body)| Some((path, body.root()?))) else {
        title(ui, &tr!("File"), &tr!("It is not YAML that can be edited here"));
        return offer(ui, scene, &[Action::OpenText]);
    };
    let stem = || std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let unnamed = delvekit_game::name::title(&root.get("id").as_str().map_or_else(stem, str::to_owned));
    let name = root.get("name").as_str().unwrap_or(&unnamed);
    let new = match page {
        Page::Definition(definition) => catalogue.entry(definition).and_then(|entry| {
            title(ui, &outline::kind_name(&entry.kind), &translate_name(&entry.name));
            let all = root.get(&entry.kind);
            let key = delvekit_game::name::bare(&entry.id);
            let value = all.get(key);
            if entry.base == delvekit_game::pack::Base::Creature {
                super::stat_block::show(ui, scene.open_pack, &Yaml::text(entry.id));
            }
            let renamed = form.id_row(ui, id, key, |new| catalogue.entry(new).is_some());
            scene.commands.extend(renamed.map(|new| Command::RenameDefinition(entry.id, new)));
            let parent = Field::from(Type::Id(entry.kind));
            let extends = form
                .row(
                    ui,
                    Slot::new(id.with("extends"), "extends", &parent, value.get("extends")).labelled(&tr!("Extends")),
                )
                .map(|new| value.with("extends", new));
            let new = form
                .derived(ui, id, catalogue.fields_of(entry.kind)?, value, value.get("extends").word())
                .or(extends)?;
            Some(root.with(&entry.kind, all.with(key, new)))
        }),
        Page::Campaign(_) => {
            title(ui, &tr!("Campaign"), name);
            form.page(ui, id, catalogue.campaign_format(), root, &[])
        }
        _ => {
            title(ui, &tr!("Pack"), name);
            if let Some(cover) = catalogue.look_of(&Yaml::map([("art", root.get("cover").clone())])).art {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), 140.0));
                scene.art.cover(ui.painter(), &cover, place);
            }
            form.page(ui, id, catalogue.manifest_format(), root, &["id", "api"])
        }
    };
    scene.commands.extend(new.map(|new| Command::Rewrite(path.clone(), form.typed, new)));
    offer(ui, scene, &[Action::OpenText, Action::DeleteFile]);
}
