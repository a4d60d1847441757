//! The text of a variant file, in which each line remembers the setting that it came from.

use crate::report::Place;

/// One `key = value`, with the value already in TOML.
pub struct Line {
    pub key: String,
    pub value: String,
    pub place: Option<Place>,
}

#[derive(Default)]
pub struct Table(Vec<Line>);

impl Table {
    pub fn set(&mut self, key: &str, value: impl ToString, place: Option<&Place>) {
        self.0.push(Line { key: key.to_owned(), value: value.to_string(), place: place.cloned() });
    }

    /// Sets a flag if the setting behind it is on.
    pub fn switch(&mut self, key: &str, value: bool, place: Option<&Place>) {
        if place.is_some() {
            self.set(key, value, place);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn inline(&self) -> String {
        let pairs: Vec<_> = self.0.iter().map(|line| format!("{} = {}", line.key, line.value)).collect();
        format!("{{ {} }}", pairs.join(", "))
    }
}

#[derive(Default)]
pub struct Draft {
    lines: Vec<(String, Option<Place>)>,
}

impl Draft {
    pub fn comment(&mut self, text: &str) {
        self.lines.push((format!("# {}", one_line(text)).trim_end().to_owned(), None));
    }

    /// Adds a table under its header, which is empty for the keys at the top.
    pub fn table(&mut self, header: &str, table: Table) {
        self.lines.push((String::new(), None));
        if !header.is_empty() {
            self.lines.push((format!("[{header}]"), table.0.first().and_then(|line| line.place.clone())));
        }
        self.lines.extend(table.0.into_iter().map(|line| (format!("{} = {}", line.key, line.value), line.place)));
    }

    pub fn table_if_any(&mut self, header: &str, table: Table) {
        if !table.is_empty() {
            self.table(header, table);
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|(line, _)| [line, "\n"]).collect()
    }

    /// The setting behind a line, counted from 1.
    pub fn place(&self, line: usize) -> Option<&Place> {
        self.lines.get(line.checked_sub(1)?)?.1.as_ref()
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn quoted(text: &str) -> String {
    toml::Value::from(one_line(text)).to_string()
}

pub fn list(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", values.into_iter().collect::<Vec<_>>().join(", "))
}

/// One value as itself, and any other number as a list.
pub fn one_or_list(mut values: Vec<String>) -> String {
    if values.len() == 1 { values.remove(0) } else { list(values) }
}

/// One value if both armies have it, and otherwise a table.
pub fn by_army([white, black]: [String; 2]) -> String {
    if white == black { white } else { format!("{{ white = {white}, black = {black} }}") }
}
