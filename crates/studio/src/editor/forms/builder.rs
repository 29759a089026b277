//! The fields that forms are made of. A field's id is that of its label in `forms.ftl`.

use super::typed::{Typed, note_on_spaces};
use crate::editor::Mistyped;
use crate::editor::Refusal;

use hopscope_view::explain::{Words, plain};

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Field(Field),
    /// Small fields side by side.
    Row(Vec<Item>),
    /// It can be folded away.
    Group {
        key: String,
        title: String,
        starts_open: bool,
        items: Vec<Item>,
    },
    Note(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Unique within its form.
    pub key: String,
    pub label: String,
    pub help: Option<String>,
    pub control: Control,
    /// It is shown in place of the control's value.
    pub refused: Option<Refused>,
}

/// Text that was typed into a field, and not taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    pub text: String,
    pub reason: String,
    /// What was probably meant.
    pub suggestion: Option<String>,
}

impl Item {
    /// All of them, however deep in rows and groups.
    pub fn fields_mut(items: &mut [Item]) -> Vec<&mut Field> {
        let fields = items.iter_mut().flat_map(|item| match item {
            Item::Field(field) => vec![field],
            Item::Row(items) | Item::Group { items, .. } => Item::fields_mut(items),
            Item::Note(_) => Vec::new(),
        });
        fields.collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Text(String),
    Paragraph(String),
    Choice {
        options: Vec<String>,
        chosen: usize,
        /// To choose is to act, so the options must be seen before one is chosen.
        is_command: bool,
    },
    Toggle(bool),
    Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub key: String,
    pub input: FieldInput,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldInput {
    Text(String),
    Choice(usize),
    Toggle(bool),
    Press,
}

pub struct Builder<'a> {
    pub words: &'a Words,
    answer: Option<&'a Answer>,
    prefix: String,
    pub items: Vec<Item>,
    pub refusal: Option<Refusal>,
}

impl<'a> Builder<'a> {
    pub fn new(words: &'a Words, answer: Option<&'a Answer>) -> Builder<'a> {
        Builder { words, answer, prefix: String::new(), items: Vec::new(), refusal: None }
    }

    /// Adds the field, and returns the answer if it is for this one.
    fn field(&mut self, id: &str, control: Control) -> Option<&'a FieldInput> {
        let key = format!("{}{id}", self.prefix);
        let input = self.answer.filter(|answer| answer.key == key).map(|answer| &answer.input);
        let help = match &control {
            Control::Text(text) => note_on_spaces(self.words, text),
            _ => None,
        };
        self.items.push(Item::Field(Field {
            key,
            label: self.words.say(id),
            help: help.or_else(|| self.words.help(id)),
            control,
            refused: None,
        }));
        input
    }

    pub fn refuse(&mut self, cause: Mistyped) {
        self.refusal = Some(cause.into());
    }

    /// Like the other fields, returns whether it was answered.
    pub fn text<T: Typed>(&mut self, id: &str, value: &mut T) -> bool {
        self.typed(id, Control::Text(value.show()), value)
    }

    pub fn paragraph<T: Typed>(&mut self, id: &str, value: &mut T) -> bool {
        self.typed(id, Control::Paragraph(value.show()), value)
    }

    fn typed<T: Typed>(&mut self, id: &str, control: Control, value: &mut T) -> bool {
        let Some(FieldInput::Text(text)) = self.field(id, control) else { return false };
        T::read(text)
            .map(|read| *value = read)
            .map_err(|refusal| self.refusal = Some(refusal))
            .is_ok()
    }

    pub fn toggle(&mut self, id: &str, value: &mut bool) -> bool {
        let Some(FieldInput::Toggle(is_on)) = self.field(id, Control::Toggle(*value)) else {
            return false;
        };
        *value = *is_on;
        true
    }

    /// Each option with its label. If the value is not among them, the first is shown.
    pub fn choice<T: PartialEq>(
        &mut self,
        id: &str,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> bool {
        let (mut values, options): (Vec<_>, Vec<_>) =
            options.into_iter().map(|(value, label)| (value, plain(&label))).unzip();
        let chosen = values.iter().position(|option| option == value).unwrap_or(0);
        match self.field(id, Control::Choice { options, chosen, is_command: false }) {
            Some(&FieldInput::Choice(index)) if index < values.len() => {
                *value = values.swap_remove(index)
            }
            _ => return false,
        }
        true
    }

    /// A choice that has no value of its own. Returns what was chosen.
    pub fn command<T>(
        &mut self,
        id: &str,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let (values, labels): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let options =
            [self.words.say("choose")].iter().chain(&labels).map(|label| plain(label)).collect();
        match self.field(id, Control::Choice { options, chosen: 0, is_command: true })? {
            FieldInput::Choice(index) => values.into_iter().nth(index.checked_sub(1)?),
            _ => None,
        }
    }

    /// A choice whose labels are the messages `ID-NAME`.
    pub fn worded<T: PartialEq>(
        &mut self,
        id: &str,
        value: &mut T,
        options: impl IntoIterator<Item = (T, &'static str)>,
    ) -> bool {
        let words = self.words;
        self.choice(
            id,
            value,
            options.into_iter().map(|(value, name)| (value, words.say(&format!("{id}-{name}")))),
        )
    }

    pub fn button(&mut self, id: &str) -> bool {
        self.field(id, Control::Button).is_some()
    }

    pub fn note(&mut self, id: &str) {
        self.items.push(Item::Note(self.words.say(id)));
    }

    fn nested(&mut self, key: &str, describe: impl FnOnce(&mut Builder<'a>)) -> Vec<Item> {
        let mut inner = Builder {
            prefix: format!("{}{key}/", self.prefix),
            ..Builder::new(self.words, self.answer)
        };
        describe(&mut inner);
        self.refusal = self.refusal.take().or(inner.refusal);
        inner.items
    }

    pub fn row(&mut self, key: &str, describe: impl FnOnce(&mut Builder<'a>)) {
        let items = self.nested(key, describe);
        self.items.push(Item::Row(items));
    }

    pub fn group(&mut self, id: &str, starts_open: bool, describe: impl FnOnce(&mut Builder<'a>)) {
        self.titled(id, self.words.say(id), starts_open, describe);
    }

    pub fn titled(
        &mut self,
        key: &str,
        title: String,
        starts_open: bool,
        describe: impl FnOnce(&mut Builder<'a>),
    ) {
        let items = self.nested(key, describe);
        self.items.push(Item::Group {
            key: format!("{}{key}", self.prefix),
            title: plain(&title),
            starts_open,
            items,
        });
    }

    /// A group for each entry, with buttons to remove one and to add one.
    /// Uses the messages `ID-title`, `ID-remove` and `ID-add`.
    pub fn list<T>(
        &mut self,
        id: &str,
        entries: &mut Vec<T>,
        new: impl FnOnce(&[T]) -> T,
        describe: impl Fn(&mut Builder<'a>, &mut T),
    ) {
        let (mut removed, count) = (None, entries.len());
        for (index, entry) in entries.iter_mut().enumerate() {
            let title = self.words.with(&format!("{id}-title"), [("number", (index + 1).into())]);
            self.titled(&format!("{id}-{index}"), title, index + 1 == count, |form| {
                describe(form, entry);
                if form.button(&format!("{id}-remove")) {
                    removed = Some(index);
                }
            });
        }
        if let Some(index) = removed {
            entries.remove(index);
        }
        if self.button(&format!("{id}-add")) {
            entries.push(new(entries));
        }
    }
}
