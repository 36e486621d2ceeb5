//! How one JSON value differs from another, as a merge patch (RFC 7386).

use serde_json::{Map, Value};

/// None if they are the same. Neither may have a key whose value is null, since a patch writes so that one has gone.
pub fn between(old: &Value, new: &Value) -> Option<Value> {
    let (Value::Object(old), Value::Object(new)) = (old, new) else { return (old != new).then(|| new.clone()) };
    let gone = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = new.iter().filter_map(|(key, value)| {
        let patch = old.get(key).map_or_else(|| Some(value.clone()), |old| between(old, value))?;
        Some((key.clone(), patch))
    });
    Some(gone.chain(changed).collect::<Map<_, _>>()).filter(|patch| !patch.is_empty()).map(Value::Object)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_patch_has_only_what_has_changed_or_gone() {
        let old = json!({ "same": { "a": 1 }, "inner": { "a": 1, "b": 2 }, "list": [1, 2], "gone": true });
        let new = json!({ "same": { "a": 1 }, "inner": { "a": 1, "b": 3 }, "list": [1], "new": {} });
        assert_eq!(
            super::between(&old, &new),
            Some(json!({ "inner": { "b": 3 }, "list": [1], "gone": null, "new": {} }))
        );
        assert_eq!(super::between(&new, &new), None);
    }
}
