//! Sets a key of a variant file, and leaves the rest of its text and all its comments.

use toml_edit::{DocumentMut, Item, Key, RawString, Table, TableLike, Value};

/// `path` leads through tables by their keys, and through lists of tables by an entry's name or its number from 1. An
/// inherited list is replaced whole, so it is first copied from the `flattened` file.
pub fn set(document: &mut DocumentMut, flattened: &DocumentMut, path: &[&str], value: Value) -> Result<(), String> {
    set_in(document.as_table_mut(), Some(flattened.as_item()), path, value)
}

fn set_in(table: &mut dyn TableLike, whole: Option<&Item>, path: &[&str], value: Value) -> Result<(), String> {
    let (key, rest) = match path {
        [] => return Err("name a key within the list's entry".to_owned()),
        [key] => {
            replace(table, key, Item::Value(value));
            return Ok(());
        }
        [key, rest @ ..] => (*key, rest),
    };
    let whole = whole.and_then(|whole| whole.get(key));
    if let Some(list) = whole.filter(|whole| is_list(whole) && !table.contains_key(key)) {
        table.insert(key, list.clone().into_value().map_or_else(|list| list, Item::Value));
    } else if !table.get(key).is_some_and(|item| item.is_table_like() || is_list(item)) {
        let mut inner = Table::new();
        inner.set_dotted(true);
        replace(table, key, Item::Table(inner));
    }
    let mut entries: Vec<&mut dyn TableLike> = match table.get_mut(key) {
        Some(Item::Table(inner)) => return set_in(inner, whole, rest, value),
        Some(Item::Value(Value::InlineTable(inner))) => return set_in(inner, whole, rest, value),
        Some(Item::ArrayOfTables(list)) => list.iter_mut().map(|entry| entry as _).collect(),
        Some(Item::Value(Value::Array(list))) => {
            list.iter_mut().filter_map(Value::as_inline_table_mut).map(|entry| entry as _).collect()
        }
        _ => Vec::new(),
    };
    let is_named = |entry: &&mut dyn TableLike| entry.get("name").and_then(Item::as_str) == Some(rest[0]);
    let place = entries.iter().position(is_named).or_else(|| rest[0].parse::<usize>().ok()?.checked_sub(1));
    let missing = || format!("`{key}` is a list, and has no table with the name or number `{}`", rest[0]);
    set_in(*place.and_then(|place| entries.get_mut(place)).ok_or_else(missing)?, None, &rest[1..], value)
}

fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

/// A value keeps the comments beside it. Those of a table that goes are put above what takes its place.
fn replace(table: &mut dyn TableLike, key: &str, mut new: Item) {
    let mut comments = String::new();
    match (table.get_key_value_mut(key), &mut new) {
        (Some((_, Item::Value(old))), Item::Value(new)) => {
            *new.decor_mut() = old.decor().clone();
            return std::mem::swap(old, new);
        }
        (Some((key, old)), _) => {
            gather(&Key::new(key.get()).with_leaf_decor(key.leaf_decor().clone()), old, &mut comments)
        }
        (None, _) => {}
    }
    table.remove(key);
    table.insert(key, new);
    if let Some(mut key) = table.key_mut(key).filter(|_| !comments.is_empty()) {
        key.leaf_decor_mut().set_prefix(comments);
    }
}

fn gather(key: &Key, item: &Item, comments: &mut String) {
    let decor = item.as_table().map(Table::decor).or(item.as_value().map(Value::decor));
    let texts = [key.leaf_decor().prefix(), decor.and_then(|it| it.prefix()), decor.and_then(|it| it.suffix())];
    let lines = texts.into_iter().flatten().filter_map(RawString::as_str).flat_map(str::lines).map(str::trim);
    comments.extend(lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")));
    if let Some(table) = item.as_table() {
        let entries = table.iter().filter_map(|(key, _)| table.get_key_value(key));
        entries.for_each(|(key, item)| gather(key, item, comments));
    }
}
