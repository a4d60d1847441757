//! A TOML tree in which every key and value remembers where it was written.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Bytes of one of the files that make up a variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub file: usize,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Integer(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Node>),
    /// A date, or a number too large to hold: no key takes one.
    Unusable,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Empty for the root and for the items of a list.
    pub key: String,
    pub key_span: Span,
    pub value: Value,
    pub span: Span,
    /// Keys that were written in this table but cut out as mistakes.
    pub refused: Vec<String>,
}

impl Node {
    pub fn from_document(table: &DeTable, file: usize) -> Self {
        let span = Span { file, bytes: 0..0 };
        Self { key: String::new(), key_span: span.clone(), value: Self::table(table, file), span, refused: Vec::new() }
    }

    fn table(table: &DeTable, file: usize) -> Value {
        let entry = |(key, value): (&Spanned<_>, _)| Self {
            key: format!("{}", key.get_ref()),
            key_span: Span { file, bytes: key.span() },
            ..Self::item(value, file)
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.key_span.bytes.start);
        Value::Table(entries)
    }

    fn item(item: &Spanned<DeValue>, file: usize) -> Self {
        let value = match item.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix()).map_or(Value::Unusable, Value::Integer),
            DeValue::Float(n) => n.as_str().parse().map_or(Value::Unusable, Value::Fraction),
            DeValue::Array(items) => Value::List(items.iter().map(|item| Self::item(item, file)).collect()),
            DeValue::Table(table) => Self::table(table, file),
            DeValue::Datetime(_) => Value::Unusable,
        };
        let span = Span { file, bytes: item.span() };
        Self { key: String::new(), key_span: span.clone(), value, span, refused: Vec::new() }
    }

    /// The entries of a table; nothing for any other value.
    pub fn entries(&self) -> &[Node] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    /// The entries of a table or the items of a list.
    pub fn children(&self) -> &[Node] {
        if let Value::Table(children) | Value::List(children) = &self.value { children } else { &[] }
    }

    /// The items of a list, or this one value as a list of one.
    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// The value of a key, unless it is missing or switched off with `false`.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.written(key).filter(|node| !node.is_off())
    }

    /// The value of a key, even if it is `false`.
    pub fn written(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.key == key)
    }

    pub fn is_table(&self) -> bool {
        matches!(self.value, Value::Table(_))
    }

    pub fn is_off(&self) -> bool {
        matches!(self.value, Value::Flag(false))
    }

    pub fn is_on(&self) -> bool {
        matches!(self.value, Value::Flag(true))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.value {
            Value::Integer(number) => Some(number as f64),
            Value::Fraction(number) => Some(number),
            _ => None,
        }
    }

    /// A whole number. Its range has been checked against the key's shape.
    pub fn as_count(&self) -> Option<u32> {
        if let Value::Integer(number) = self.value { u32::try_from(number).ok() } else { None }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text()
    }

    pub fn count(&self, key: &str) -> Option<u32> {
        self.get(key)?.as_count()
    }

    pub fn flag(&self, key: &str) -> bool {
        self.flag_or(key, false)
    }

    pub fn flag_or(&self, key: &str, default: bool) -> bool {
        self.written(key).map_or(default, Node::is_on)
    }

    /// The items under a key; nothing if it is missing.
    pub fn list(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    /// Lays `over` on top of this: tables merge key by key, and any other value is replaced.
    pub fn merge(&mut self, over: Node) {
        match (&mut self.value, over.value) {
            (Value::Table(entries), Value::Table(additions)) => {
                for addition in additions {
                    match entries.iter_mut().find(|entry| entry.key == addition.key) {
                        Some(entry) => entry.merge(addition),
                        None => entries.push(addition),
                    }
                }
            }
            (value, replacement) => *value = replacement,
        }
        (self.key_span, self.span) = (over.key_span, over.span);
        self.refused.extend(over.refused);
    }

    pub fn retain(&mut self, keep: impl FnMut(&mut Node) -> bool) {
        if let Value::Table(children) | Value::List(children) = &mut self.value {
            children.retain_mut(keep);
        }
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Value::Table(entries) = &mut self.value else { return None };
        entries.iter_mut().find(|entry| entry.key == key)
    }

    pub fn to_toml(&self) -> toml::Value {
        match &self.value {
            Value::Flag(flag) => (*flag).into(),
            Value::Integer(number) => (*number).into(),
            Value::Fraction(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => toml::Value::Array(items.iter().map(Self::to_toml).collect()),
            Value::Table(entries) => toml::Value::Table(entries.iter().map(|e| (e.key.clone(), e.to_toml())).collect()),
            Value::Unusable => false.into(),
        }
    }
}
