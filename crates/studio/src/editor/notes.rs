//! Adding and moving text notes. A note is no part of the system, so its edits keep the graph.

use super::{EditError, Editor, Selected};
use hopscope_engine::scenario::{Position, TextNote};
use hopscope_view::scene::Diagram;
use hopscope_view::scene::geometry::{GRID, Point};

pub(super) fn note_corners(diagram: &Diagram) -> Vec<Point> {
    diagram.notes.iter().map(|note| note.bounds.min).collect()
}

impl Editor {
    /// Adds an empty note under the diagram, and selects it.
    pub fn add_note(&mut self) -> Result<(), EditError> {
        // Only the whole diagram shows notes.
        self.show_vhost(None);
        let index = self.edit(|scenario| {
            scenario.notes.push(TextNote::default());
            Ok(scenario.notes.len() - 1)
        })?;
        self.select([Selected::Note(index)]);
        self.additions += 1;
        self.bring_note_into_view();
        Ok(())
    }

    /// A selected note may be new, or have grown with its text.
    pub(super) fn bring_note_into_view(&mut self) {
        let note = self.single_selection().filter(|it| matches!(it, Selected::Note(_)));
        let Some(bounds) = note.and_then(|note| self.bounds_of(note)) else { return };
        if self.camera.is_fitted {
            self.frame();
        }
        self.camera.bring_into_view(bounds);
    }

    /// The indexes of the selected notes, in rising order.
    fn selected_notes(&self) -> impl Iterator<Item = usize> {
        self.selection.iter().filter_map(|selected| match selected {
            Selected::Note(index) => Some(*index),
            _ => None,
        })
    }

    /// The selected notes, each with its position after a move by this offset.
    pub(super) fn moved_notes(&self, by: Point) -> Vec<(usize, Position)> {
        let moved = |index: usize| (index, (self.note_corners[index] + by).snapped(GRID));
        self.selected_notes().map(moved).collect()
    }

    /// The note's position in the direction that the diagram is shown in.
    pub(super) fn visible_position<'a>(&self, note: &'a mut TextNote) -> &'a mut Option<Position> {
        if self.shows_down_layout() { &mut note.down } else { &mut note.position }
    }

    /// The scenario's notes after the selected ones have moved by this offset.
    pub(super) fn notes_after_move(&self, by: Point) -> Vec<TextNote> {
        let mut notes = self.scenario().notes.clone();
        for (index, position) in self.moved_notes(by) {
            *self.visible_position(&mut notes[index]) = Some(position);
        }
        notes
    }
}
