//! The whole type of each YAML file, for forms, schemas and the reference.

use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Content, Field, Schema, Type, format};

/// The engine's formats, with a type for each field that the loader reads by itself.
pub struct Formats {
    /// The type of a file in `dungeons/`, with the fields that the packs add.
    pub dungeon: Field,
    /// The type of `pack.yaml`.
    pub manifest: Field,
    /// The type of a file in `campaigns/`.
    pub campaign: Field,
}

fn record(schema: &Schema, types: impl IntoIterator<Item = (&'static str, Type)>) -> Field {
    let mut fields = schema.clone();
    for (key, kind) in types {
        fields.entry(key.into()).or_default().kind = kind;
    }
    Type::Record { fields, short: None }.into()
}

fn list(item: Field) -> Type {
    Type::List(Box::new(item))
}

impl Formats {
    /// The formats under these packs, whose settings become the fields of a dungeon's `set`.
    pub fn new(content: &Content) -> Formats {
        let packs = || Type::Map(Box::new(Field { role: Some(name!("pack")), ..Type::Text.into() }));
        let settings = content.packs.iter().flat_map(|pack| {
            pack.settings.iter().map(|(key, field)| (Name::from(&format!("{}.{key}", pack.id)), field.clone()))
        });
        let creature = || Field::from(Type::Placement(name!("creature")));
        let dungeon = [
            ("requires", packs()),
            ("set", Type::Record { fields: settings.collect(), short: None }),
            ("legend", Type::Map(Box::new(Type::Placement(name!("definition")).into()))),
            ("tiles", list(record(format("stamp"), [("is", Type::Id(name!("tiles")))]))),
            ("links", list(record(format("link"), []))),
            ("regions", Type::Map(Box::new(Type::Area.into()))),
            ("party", list(Type::Either(vec![Type::Square.into(), creature()]).into())),
            ("things", list(Type::Placement(name!("thing")).into())),
            ("puzzles", list(record(format("puzzle"), []))),
            ("triggers", list(record(format("trigger"), [("when", Type::TriggerEvent)]))),
        ];
        let manifest =
            [("requires", packs()), ("optional", packs()), ("conflicts", packs()), ("party", list(creature()))];
        let chapter = [
            (name!("is"), Field { required: true, ..Type::Id(name!("dungeons")).into() }),
            (name!("after"), Field { help: Some("What follows its victory.".into()), ..Type::Steps.into() }),
        ];
        let chapters = list(Type::Record { fields: chapter.into(), short: Some(name!("is")) }.into());
        Formats {
            dungeon: record(&content.declared.group("dungeon"), dungeon),
            manifest: record(format("manifest"), manifest),
            campaign: record(format("campaign"), [("requires", packs()), ("dungeons", chapters)]),
        }
    }

    /// Every file but those of `content/`: its name, where it is kept, and its fields.
    pub fn files(self) -> [(&'static str, &'static str, Field); 4] {
        let dungeon = record(self.dungeon.fields(), [("walls", list(record(format("wall"), [])))]);
        let shared = ["legend", "walls", "regions"].map(|key| (key, dungeon.fields()[&key.into()].kind.clone()));
        [
            ("pack", "pack.yaml", self.manifest),
            ("dungeon", "dungeons/*.yaml", dungeon),
            ("campaign", "campaigns/*.yaml", self.campaign),
            ("tile", "tiles/*.yaml", record(format("tile"), shared)),
        ]
    }
}
