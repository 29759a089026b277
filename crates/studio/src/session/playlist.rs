//! The examples and lessons that a teacher has chosen to present, in order.

use super::{PlaylistAction, PresentAction, Route, Session};
use crate::storage::Store;

/// It holds the addresses, with a space between two.
const PLAYLIST_KEY: &str = "hopscope/playlist";

impl Session {
    pub fn playlist(&self) -> &[Route] {
        &self.playlist
    }

    /// The index of the page on screen, while the playlist is being presented.
    pub fn playlist_position(&self) -> Option<usize> {
        self.presentation().filter(|it| it.follows_playlist)?;
        self.playlist.iter().position(|item| *item == self.route())
    }

    pub(super) fn load_playlist(&mut self) {
        let stored = self.storage.settings.get(PLAYLIST_KEY).unwrap_or_default();
        let routes = stored.split(' ').filter_map(Route::parse);
        self.playlist =
            routes.filter(|it| matches!(it, Route::Example(_) | Route::Lesson(_))).collect();
    }

    pub(super) fn handle_playlist(&mut self, action: PlaylistAction) {
        match action {
            PlaylistAction::Toggle(item) if self.playlist.contains(&item) => {
                self.playlist.retain(|other| *other != item)
            }
            PlaylistAction::Toggle(item) => self.playlist.push(item),
            PlaylistAction::MoveUp(index) if (1..self.playlist.len()).contains(&index) => {
                self.playlist.swap(index - 1, index)
            }
            PlaylistAction::MoveUp(_) => {}
            PlaylistAction::Present(index) => return self.present_item(index),
        }
        let addresses: Vec<_> = self.playlist.iter().map(|item| item.href()).collect();
        self.storage.settings.set(PLAYLIST_KEY, &addresses.join(" "));
    }

    pub(super) fn present_item(&mut self, index: usize) {
        let Some(&item) = self.playlist.get(index) else { return };
        self.go_to(item);
        if self.presentation.is_none() {
            self.handle_present(PresentAction::Start);
        }
        self.presentation.iter_mut().for_each(|it| it.follows_playlist = true);
    }
}
