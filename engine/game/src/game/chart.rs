//! A question whose options are laid out in rows and columns, such as wares against buyers.

use serde::{Deserialize, Serialize};

use super::{Game, Look};
use crate::value::Value;

/// A way to show a question on one screen. Its options are a plain list all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chart {
    /// What stands over each column.
    pub columns: Vec<Heading>,
    /// Its rows, in sections.
    pub rows: Vec<ChartRow>,
}

/// What a row or a column is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Heading {
    /// Its name.
    pub label: String,
    /// A figure beside that, such as a price or a purse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    /// A line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// A picture of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// One row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChartRow {
    /// What it is about.
    pub heading: Heading,
    /// The heading that it stands under, with its neighbours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// One for each column.
    pub cells: Vec<ChartCell>,
}

/// Where a row meets a column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChartCell {
    /// The id of the option that it takes, if it can be taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option: Option<String>,
    /// A word or two: what taking it does, or why it cannot be.
    pub text: String,
    /// It stands out, as one does that says who has an item.
    pub marked: bool,
    /// The id of the hero whose player may take it, though another answers for the party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
}

impl Game {
    /// With `all`, it has the pictures of things that the party does not know.
    pub(super) fn chart(&self, given: &Value, all: bool) -> Option<Chart> {
        let text = |given: &Value, key: &str| self.state().world().words(given.get(key));
        let heading = |given: &Value| Heading {
            label: text(given, "label").unwrap_or_default(),
            remark: text(given, "remark"),
            help: text(given, "help"),
            look: self.picture(given.get("picture"), all),
        };
        let hero = |given: &Value| match given {
            Value::Thing(thing) => {
                Some(self.state().world().stats(*thing)).filter(|it| it.in_party()).map(|it| it.id.to_string())
            }
            _ => None,
        };
        let columns = given.get("columns").items();
        let cell = |(given, column): (&Value, &Value)| ChartCell {
            option: Some(given.get("option")).filter(|id| !id.is_nil()).map(Value::to_string),
            text: text(given, "text").unwrap_or_default(),
            marked: given.get("marked").is_true(),
            hero: hero(given.get("by")).or_else(|| hero(column.get("picture"))),
        };
        let row = |given: &Value| ChartRow {
            heading: heading(given),
            section: text(given, "section"),
            cells: given.get("cells").items().iter().zip(columns).map(cell).collect(),
        };
        (!given.is_nil()).then(|| Chart {
            columns: columns.iter().map(heading).collect(),
            rows: given.get("rows").items().iter().map(row).collect(),
        })
    }
}
