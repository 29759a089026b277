//! Paints the messages and all else that moves, on a canvas over the SVG.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use gloo_utils::window;
use hopscope_studio::project::Project;
use hopscope_view::explain::Words;
use hopscope_view::scene::geometry::{Point, Rect};
use hopscope_view::scene::sprites::{Colour, Mark, Sprite, sprites};

type Painted = Result<(), JsValue>;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The theme's colours that have been needed so far.
    colours: RefCell<BTreeMap<Colour, Rc<str>>>,
    font: String,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Option<Canvas> {
        let context = element.get_context("2d").ok()??.unchecked_into();
        let mut canvas =
            Canvas { element, context, colours: RefCell::default(), font: String::new() };
        canvas.read_theme();
        Some(canvas)
    }

    pub fn element(&self) -> &HtmlCanvasElement {
        &self.element
    }

    pub fn read_theme(&mut self) {
        self.colours.take();
        self.font = self.computed("--font").unwrap_or_default();
    }

    fn computed(&self, property: &str) -> Option<String> {
        window().get_computed_style(&self.element).ok()??.get_property_value(property).ok()
    }

    /// A custom property holds the values of both themes. Only its use in a real property picks one.
    fn colour(&self, colour: Colour) -> Rc<str> {
        let resolve = || {
            let value = format!("var(--{})", colour.name());
            self.element.style().set_property("outline-color", &value).ok()?;
            self.computed("outline-color")
        };
        let mut colours = self.colours.borrow_mut();
        colours.entry(colour).or_insert_with(|| resolve().unwrap_or_default().into()).clone()
    }

    pub fn paint(&self, project: &Project, side: usize, words: &Words) {
        // A canvas call fails only on a number that is not finite, and then a frame is skipped.
        self.try_paint(project, side, words).ok();
    }

    fn try_paint(&self, project: &Project, side: usize, words: &Words) -> Painted {
        let followed = project.followed().filter(|_| side == project.active());
        let (player, diagram) = (&project.playback.players[side], project.diagram(side));
        let (camera, density, context) =
            (project.panes()[side].editor.camera, window().device_pixel_ratio(), &self.context);
        let [width, height] =
            [camera.size.x, camera.size.y].map(|length| (length * density).round() as u32);
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        context.reset_transform()?;
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        let (scale, offset) = (camera.zoom * density, camera.offset * density);
        context.set_transform(scale, 0.0, 0.0, scale, offset.x, offset.y)?;
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");

        let sprites = sprites(player, &diagram, words, camera.view());
        let mut dots = BTreeMap::<Colour, Vec<Point>>::new();
        for sprite in &sprites {
            if let &Sprite::Dot { at, colour, .. } = sprite {
                dots.entry(colour).or_default().push(at);
            }
        }
        // Rectangles are by far the cheapest shape without a GPU.
        for (colour, places) in dots {
            let size = Sprite::DOT_SIZE;
            context.set_fill_style_str(&self.colour(colour));
            for at in places {
                context.fill_rect(at.x - size / 2.0, at.y - size / 2.0, size, size);
            }
        }
        for sprite in sprites {
            if let Some((_, at, size)) = sprite.message().filter(|it| Some(it.0) == followed) {
                self.marks(at, 1.0, &[Mark::highlight(size)])?;
            }
            match sprite {
                Sprite::Chip(chip) => self.marks(chip.at, chip.opacity, &chip.marks())?,
                Sprite::Dot { .. } => {}
                Sprite::Ring { at, share, gauge } => self.ring(at, share, gauge.colour())?,
                Sprite::Bar { track, share, gauge } => self.bar(track, share, gauge.colour()),
                Sprite::Text { at, text, colour, opacity } => {
                    self.marks(at, opacity, &[Mark::label(text, colour)])?
                }
            }
        }
        Ok(())
    }

    fn marks(&self, centre: Point, opacity: f64, marks: &[Mark]) -> Painted {
        let context = &self.context;
        context.set_global_alpha(opacity);
        for mark in marks {
            match *mark {
                Mark::Square { at, size, radius, fill, outline } => {
                    let Point { x, y } = centre + at;
                    context.begin_path();
                    context.round_rect_with_f64(
                        x - size / 2.0,
                        y - size / 2.0,
                        size,
                        size,
                        radius,
                    )?;
                    context.set_fill_style_str(&self.colour(fill));
                    context.fill();
                    self.choose_stroke(Mark::OUTLINE_WIDTH, outline);
                    context.stroke();
                }
                Mark::Letters { at, ref text, width, colour, has_halo, is_bold } => {
                    let size = Mark::TEXT_SIZE;
                    let (x, y) = (centre.x + at.x, centre.y + at.y + size * 0.06);
                    let weight = if is_bold { 700 } else { 400 };
                    context.set_font(&format!("{weight} {size}px {}", self.font));
                    if has_halo {
                        self.choose_stroke(Mark::HALO_WIDTH, Colour::Paper);
                        context.stroke_text(text, x, y)?;
                    }
                    context.set_fill_style_str(&self.colour(colour));
                    match width {
                        Some(width) => context.fill_text_with_max_width(text, x, y, width)?,
                        None => context.fill_text(text, x, y)?,
                    }
                }
            }
        }
        context.set_global_alpha(1.0);
        Ok(())
    }

    fn choose_stroke(&self, width: f64, colour: Colour) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(&self.colour(colour));
    }

    fn ring(&self, at: Point, share: f64, colour: Colour) -> Painted {
        self.context.begin_path();
        self.context.arc(at.x, at.y, Sprite::RING_RADIUS, -FRAC_PI_2, share * TAU - FRAC_PI_2)?;
        self.choose_stroke(Sprite::RING_WIDTH, colour);
        self.context.stroke();
        Ok(())
    }

    fn bar(&self, track: Rect, share: f64, colour: Colour) {
        for (share, colour) in [(1.0, Colour::Track), (share, colour)] {
            self.context.set_fill_style_str(&self.colour(colour));
            self.context.fill_rect(
                track.min.x,
                track.min.y,
                track.size().x * share,
                track.size().y,
            );
        }
    }
}
