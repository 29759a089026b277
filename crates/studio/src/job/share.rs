//! The jobs that make links, exports and animations.

use hopscope_engine::link::{self, LinkError, Recording};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::scenario::secrets::Withheld;
use hopscope_formats::Manifests;
use hopscope_formats::export::{Export, Exporter, Format};
use hopscope_view::explain::Words;
use hopscope_view::picture::{Animation, AnimationError, Animator};
use hopscope_view::{Viewer, ViewerSetup};

use super::JobProgress;
use super::open::open_editor;

/// [`Recording::fragment`] in steps, with the private values that the fragment withholds. It keeps
/// the bodies that the recording has.
pub async fn pack_link(
    recording: &Recording,
    progress: &JobProgress,
) -> (Result<String, LinkError>, Withheld) {
    let (json, withheld) = recording.shared_json();
    progress.report(0.5).await;
    (link::pack(&json), withheld)
}

/// [`hopscope_formats::export::export`] in steps.
pub async fn export(
    scenario: &Scenario,
    format: Format,
    manifests: Option<&Manifests>,
    words: &Words,
    progress: &JobProgress,
) -> Export {
    let mut exporter = Exporter::new(scenario, format);
    progress.report(0.3).await;
    exporter.simulate();
    progress.report(0.6).await;
    exporter.write(words, manifests)
}

/// [`hopscope_view::picture::animated`] in steps.
pub async fn animate(
    scenario: &Scenario,
    words: &Words,
    progress: &JobProgress,
) -> Result<Animation, AnimationError> {
    let drawing = open_editor(scenario.shared().0, &progress.part(0.0, 0.06)).await.drawing();
    progress.report(0.06).await;
    let setup = ViewerSetup::new(drawing, None);
    progress.report(0.08).await;
    record_frames(setup.start(), words, progress).await
}

/// Like [`animate`], for a run with external clients. The recording must have no moment.
pub(crate) async fn animate_recording(
    recording: &Recording,
    words: &Words,
    progress: &JobProgress,
) -> Result<Animation, AnimationError> {
    let viewer = Viewer::replay_shared(recording);
    progress.report(0.08).await;
    record_frames(viewer, words, progress).await
}

async fn record_frames(
    viewer: Viewer,
    words: &Words,
    progress: &JobProgress,
) -> Result<Animation, AnimationError> {
    let (mut animator, frames) = (Animator::new(viewer, words), progress.part(0.1, 1.0));
    while animator.record_frame() {
        frames.report(animator.fullness()).await;
    }
    progress.report(1.0).await;
    animator.finish()
}
