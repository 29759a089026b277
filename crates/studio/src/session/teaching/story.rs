//! Writing a story: the captions of the drawing on screen.

use crate::editor::EditError;
use crate::session::{Session, StoryEdit};
use crate::teaching::cue_on_screen;
use hopscope_engine::scenario::Caption;
use hopscope_view::explain::plain;
use hopscope_view::picture::latest_event;

impl Session {
    fn edit_captions(&mut self, change: impl FnOnce(&mut Vec<Caption>) -> Option<()>) {
        let edit = |scenario: &mut hopscope_engine::scenario::Scenario| {
            Ok::<_, EditError>(change(&mut scenario.captions))
        };
        let result = self.change_project(|project| project.edit(|editor| editor.edit(edit)));
        self.show_refusal(result.map(drop));
    }

    pub(super) fn edit_story(&mut self, edit: StoryEdit) {
        match edit {
            StoryEdit::Add => {
                self.project.pause();
                let caption = self.caption_for_screen();
                self.edit_captions(|captions| {
                    captions.push(caption);
                    None
                })
            }
            StoryEdit::Remove(index) => {
                self.edit_captions(|it| (index < it.len()).then(|| drop(it.remove(index))))
            }
            StoryEdit::ToggleWait(index) => {
                self.edit_captions(|it| it.get_mut(index).map(|it| it.wait ^= true))
            }
            StoryEdit::ToggleHighlight(index, name) => self.edit_captions(|captions| {
                let names = &mut captions.get_mut(index)?.highlight;
                match names.iter().position(|it| *it == name) {
                    Some(at) => drop(names.remove(at)),
                    None => names.push(name),
                }
                None
            }),
        }
    }

    /// It begins with the sentence under the diagram, and highlights the selected nodes.
    fn caption_for_screen(&self) -> Caption {
        let project = &self.project;
        let latest = latest_event(project, &self.words).filter(|_| project.playback.can_go_back());
        let on = latest.as_ref().and_then(|_| cue_on_screen(project));
        let selected = project
            .editor()
            .selected_nodes()
            .filter(|node| project.editor().scenario().contains(node));
        Caption {
            text: latest
                .map_or_else(|| self.words.say("story-first-text"), |(_, text)| plain(&text))
                .into(),
            at: Some(project.player().now().elapsed()).filter(|at| on.is_none() && !at.is_zero()),
            highlight: selected.map(|node| node.name().clone()).collect(),
            wait: true,
            on,
        }
    }

    pub(super) fn type_caption(&mut self, index: usize, text: String) {
        self.edit_captions(|captions| {
            captions.get_mut(index).map(|caption| caption.text = text.into())
        });
    }
}
