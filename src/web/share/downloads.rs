//! The drawing as a file: a web page, a picture or a film.

use hopscope_studio::job;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use crate::web::desk::{Desk, Notice};
use crate::web::{chore, files, site, window};
use hopscope_engine::scenario::Scenario;
use hopscope_formats::snippets;
use hopscope_view::explain::Language;

/// Pixels of a PNG for each of the diagram's, unless that makes a side longer than browsers allow.
const DENSITY: f64 = 2.0;
const LONGEST_SIDE: f64 = 4096.0;

#[derive(Clone, Copy)]
enum File {
    Page,
    Svg,
    Png,
    Film,
}

pub fn buttons(desk: &Desk) -> Html {
    let all = [
        (File::Page, "share-html"),
        (File::Svg, "share-svg"),
        (File::Png, "share-png"),
        (File::Film, "share-animation"),
    ];
    let buttons = all.map(|(file, id)| {
        let onclick = desk.with(move |desk, _| {
            let desk = desk.clone();
            spawn_local(async move {
                if download(&desk, file).await.is_err() {
                    desk.complain(desk.say("share-failed"), Vec::new());
                }
            });
        });
        html! { <button title={desk.words.help(id)} {onclick}>{desk.say(id)}</button> }
    });
    html! { <div class="files">{for buttons}</div> }
}

async fn download(desk: &Desk, file: File) -> Result<(), JsValue> {
    let scenario = desk.project().editor().scenario().clone();
    let (title, still) = (scenario.title.clone(), || desk.project().still(&desk.words));
    match file {
        File::Page => files::download(&title, "html", &page(&scenario, desk.words.language).await?),
        File::Svg => files::download(&title, "svg", &still()),
        File::Png => files::download_from(&title, "png", &png_address(&still()).await?),
        File::Film => chore::start(desk, desk.say("job-animation"), async move |desk, progress| {
            match job::animate(&scenario, &desk.words, progress).await {
                Ok(film) => {
                    files::download(&title, "svg", &film.svg);
                    desk.tell(film.shortfall.map(|text| Notice { text, ..Notice::default() }));
                }
                Err(why) => desk.complain(desk.words.error(&why), Vec::new()),
            }
        }),
    }
    Ok(())
}

async fn page(scenario: &Scenario, language: Language) -> Result<String, JsValue> {
    let mut files = vec![("engine", site::fetch("hopscope.wasm.xz").await?)];
    if language != Language::ENGLISH {
        files.push((language.tag, site::fetch(&format!("locales/{}.ftl", language.tag)).await?));
    }
    Ok(snippets::page(scenario, language, &site::fetch("hopscope.js").await?, &files))
}

async fn png_address(svg: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let (width, height) = (f64::from(image.width()), f64::from(image.height()));
    let scale = DENSITY.min(LONGEST_SIDE / width.max(height));
    let canvas: HtmlCanvasElement =
        window().document().ok_or(JsValue::NULL)?.create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width * scale,
        height * scale,
    )?;
    canvas.to_data_url()
}
