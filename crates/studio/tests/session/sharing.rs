//! The Share and Export dialogs.

use hopscope_formats::export::Format;
use hopscope_studio::session::*;

use crate::tab::{SITE, Tab};

#[test]
fn a_link_opens_the_shared_moment_in_another_browser() {
    let mut tab = Tab::open("example/direct");
    for _ in 0..3 {
        tab.apply(RunAction::Step);
        tab.play_until_still();
    }
    let mut other = Tab::open("learn");
    other.visit_url(&tab.share_link());
    other.play_until_still();
    let shown = |tab: &Tab| tab.session.project().player().shown();
    assert!(shown(&tab) > shown(&Tab::open("example/direct")));
    assert_eq!(shown(&other), shown(&tab));
}

#[test]
fn a_lesson_is_shared_by_its_address_and_snippets_point_at_the_site() {
    let mut tab = Tab::open("learn");
    tab.visit_url(&format!("{SITE}index.html?from=a/b#/lesson/fifo"));
    tab.apply(DialogAction::OpenShare);
    let Some(Dialog::Share { texts: Some(texts), .. }) = tab.session.dialog() else { panic!() };
    assert_eq!(texts.link.as_deref(), Ok(&*format!("{SITE}index.html?from=a/b#/lesson/fifo")));
    assert!(texts.iframe.as_ref().unwrap().contains(&format!("{SITE}embed.html?lang=en#/link/")));
    assert!(texts.element.contains(&format!("{SITE}hopscope.js")));
}

#[test]
fn the_standalone_page_is_downloaded_only_if_its_files_could_be_fetched() {
    let mut tab = Tab::open("example/direct");
    let Effect::Fetch { paths, purpose } = tab.apply(ShareAction::DownloadPage).remove(0) else {
        panic!()
    };
    tab.apply(BrowserEvent::Fetched { purpose, files: None });
    assert!(tab.shows_notice("share-failed") && tab.download().is_none());
    let files = Some(paths.into_iter().map(String::into_bytes).collect());
    tab.apply(BrowserEvent::Fetched { purpose, files });
    assert_eq!(tab.download().unwrap().0, "direct-exchange.html");
}

#[test]
fn the_export_dialog_remembers_a_programming_language_but_no_other_format() {
    let mut tab = Tab::open("example/direct");
    tab.apply(DialogAction::OpenExport);
    tab.apply(DialogAction::DownloadExport);
    assert_eq!(tab.download().unwrap().0, "uploads.py");
    tab.apply(DialogAction::ShowExportedFile(None));
    tab.apply(DialogAction::DownloadExport);
    let (name, text) = tab.download().unwrap();
    assert!(name == "direct-exchange.py" && text.contains("import pika"));

    let language = Format::languages().last().unwrap();
    let other = Format::ALL.into_iter().find(|it| Format::languages().all(|known| known != *it));
    tab.apply(DialogAction::ExportAs(language));
    tab.apply(DialogAction::ExportAs(other.unwrap()));
    tab.apply(DialogAction::Close);
    tab.apply(DialogAction::OpenExport);
    assert!(
        matches!(tab.session.dialog(), Some(Dialog::Export { format, .. }) if *format == language)
    );
}

#[test]
fn a_picture_can_leave_out_the_counts() {
    let mut tab = Tab::open("example/direct");
    for is_topology_only in [true, false] {
        tab.apply(ShareAction::SetTopologyOnly(is_topology_only));
        tab.apply(ShareAction::DownloadSvg);
        assert_eq!(tab.download().unwrap().1.contains("0 ready"), !is_topology_only);
    }
}
