//! One file's contents, and a change of them.

use std::sync::Arc;

use delvekit_game::pack::{Yaml, yaml_stem};

use crate::Document;

/// What one file of a project holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Body {
    /// There is no such file. In a change, this deletes it.
    #[default]
    Absent,
    /// YAML that is a map or is empty, and so can be edited.
    Yaml(Document),
    /// A picture, or YAML that cannot be read.
    Bytes(Arc<[u8]>),
}

impl Body {
    pub(super) fn of(path: &str, bytes: Option<Arc<[u8]>>) -> Body {
        let Some(bytes) = bytes else { return Body::Absent };
        let document = yaml_stem(path).and_then(|_| Document::read(bytes.clone(), "", "").ok());
        document
            .filter(|document| document.root.is_map() || document.root.is_empty())
            .map_or(Body::Bytes(bytes), Body::Yaml)
    }

    pub(super) fn bytes(&self) -> Result<Option<Arc<[u8]>>, String> {
        match self {
            Body::Absent => Ok(None),
            Body::Yaml(document) => document.bytes().map(Some),
            Body::Bytes(bytes) => Ok(Some(bytes.clone())),
        }
    }

    /// The file's tree, with any edits. None unless it is YAML that can be edited.
    pub fn root(&self) -> Option<&Yaml> {
        if let Body::Yaml(document) = self { Some(&document.root) } else { None }
    }
}

/// Files and their new bodies: one step of a project's history.
pub type Change = Vec<(String, Body)>;
