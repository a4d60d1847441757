//! The format described for editors and for people, from the same tables that validate a file.

use serde_json::{Map, Value, json};

use super::shape::{Key, Shape};
use super::{ALL_KEYS, DOCUMENT, FORMAT};

/// One key of a variant file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileKey {
    /// The keys that lead to it and then its own. A name that the inventor chooses has a placeholder in capitals.
    pub path: Vec<&'static str>,
    /// What it may hold, in words.
    pub holds: String,
    /// What it means. Code is between backticks.
    pub about: &'static str,
}

/// Every key of a variant file, each before those inside it.
pub fn file_keys() -> Vec<FileKey> {
    let mut keys = Vec::new();
    collect(&ALL_KEYS, &[], &mut keys);
    keys
}

fn collect(table: &[Key], parents: &[&'static str], keys: &mut Vec<FileKey>) {
    for key in table {
        let mut path = [parents, &[key.name]].concat();
        keys.push(FileKey { path: path.clone(), holds: key.shape.in_words(), about: key.about });
        if let Some((placeholder, inner)) = inner_table(&key.shape) {
            path.extend(placeholder);
            collect(inner, &path, keys);
        }
    }
}

/// The keys of the table or tables that a value may hold, and the placeholder for the names that come between.
pub(super) fn inner_table(shape: &Shape) -> Option<(Option<&'static str>, &'static [Key])> {
    match shape {
        Shape::Table(keys) => Some((None, keys)),
        Shape::List(item) => inner_table(item),
        Shape::Named(placeholder, entry) => Some((Some(placeholder), inner_table(entry)?.1)),
        Shape::Either(shapes) => shapes.iter().find_map(inner_table),
        _ => None,
    }
}

/// A JSON Schema (draft 7) of variant files, with which an editor can complete and check their keys. It knows each
/// key's type and range, but not whether a name or a move makes sense.
pub fn file_schema() -> String {
    let heading = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("oddchess variant file, format {FORMAT}"),
    });
    format!("{:#}\n", joined(heading, schema(&DOCUMENT)))
}

fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

/// No key is required, since any may be inherited.
fn schema(shape: &Shape) -> Value {
    match shape {
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Off => json!({"const": false}),
        Shape::Count(low, high) => json!({"type": "integer", "minimum": low, "maximum": high}),
        Shape::Number(low, high) => json!({"type": "number", "minimum": low, "maximum": high}),
        Shape::Text(_) => json!({"type": "string"}),
        Shape::Choice(choices) => json!({"enum": choices}),
        Shape::List(item) => json!({"type": "array", "items": schema(item)}),
        Shape::Named(_, entry) => json!({"type": "object", "additionalProperties": schema(entry)}),
        Shape::Either(shapes) => json!({"anyOf": shapes.iter().map(schema).collect::<Value>()}),
        Shape::Table(keys) => {
            let property =
                |key: &Key| (key.name.to_owned(), joined(json!({"description": key.about}), schema(&key.shape)));
            let properties: Map<_, _> = keys.iter().map(property).collect();
            json!({"type": "object", "properties": properties, "additionalProperties": false})
        }
    }
}
