//! Paints the sprites.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, TAU};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::board::COLOURS;
use crate::explain::Words;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sprites::{Chip, Ink, Sprite, sprites};
use crate::web::window;
use crate::workbench::Workbench;

const DOT: f64 = 8.0;
const RING_RADIUS: f64 = 28.0;

type Painted = Result<(), JsValue>;

pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    theme: Theme,
}

/// From the style sheet's custom properties.
#[derive(Default)]
struct Theme {
    inks: BTreeMap<Ink, String>,
    paper: String,
    card: String,
    text: String,
    track: String,
    on_key: String,
    font: String,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Option<Canvas> {
        let pen = element.get_context("2d").ok()??.unchecked_into();
        let mut canvas = Canvas { element, pen, theme: Theme::default() };
        canvas.read_theme();
        Some(canvas)
    }

    pub fn read_theme(&mut self) {
        let Ok(Some(style)) = window().get_computed_style(&self.element) else { return };
        let read = |name: &str| style.get_property_value(&format!("--{name}")).unwrap_or_default();
        let keys = (0..COLOURS).map(|index| (Ink::Key(index), read(&format!("key-{index}"))));
        let states =
            [(Ink::Good, "good"), (Ink::Bad, "bad"), (Ink::Warn, "warn"), (Ink::Soft, "soft")];
        let [paper, card, text, track, on_key, font] =
            ["paper", "card", "ink", "line", "on-colour", "font"].map(read);
        self.theme = Theme {
            inks: keys.chain(states.map(|(ink, name)| (ink, read(name)))).collect(),
            paper,
            card,
            text,
            track,
            on_key,
            font,
        };
    }

    pub fn paint(&self, bench: &Workbench, side: usize, words: &Words) {
        // A canvas call fails only on a number that is not finite, and then a frame is skipped.
        self.try_paint(bench, side, words).ok();
    }

    fn try_paint(&self, bench: &Workbench, side: usize, words: &Words) -> Painted {
        let followed = bench.followed().filter(|_| side == bench.active());
        let (player, side) = (&bench.playback.players[side], &bench.sides()[side]);
        let (camera, density, pen) = (side.editor.camera, window().device_pixel_ratio(), &self.pen);
        let [width, height] =
            [camera.size.x, camera.size.y].map(|length| (length * density).round() as u32);
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        pen.reset_transform()?;
        pen.clear_rect(0.0, 0.0, width.into(), height.into());
        let (scale, offset) = (camera.zoom * density, camera.offset * density);
        pen.set_transform(scale, 0.0, 0.0, scale, offset.x, offset.y)?;
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        pen.set_line_join("round");

        let sprites = sprites(player, &side.diagram(player), words, camera.view());
        let mut dots = BTreeMap::<Ink, Vec<Point>>::new();
        for sprite in &sprites {
            if let &Sprite::Dot { at, ink, .. } = sprite {
                dots.entry(ink).or_default().push(at);
            }
        }
        // Rectangles are by far the cheapest shape without a GPU.
        for (ink, places) in dots {
            pen.set_fill_style_str(&self.theme.inks[&ink]);
            places
                .iter()
                .for_each(|at| pen.fill_rect(at.x - DOT / 2.0, at.y - DOT / 2.0, DOT, DOT));
        }
        for sprite in sprites {
            if let Some((_, at, size)) =
                sprite.message().filter(|(number, ..)| Some(*number) == followed)
            {
                self.rounded(
                    at,
                    size + 7.0,
                    size * 0.24 + 4.0,
                    &self.theme.card,
                    &self.theme.text,
                )?;
            }
            match sprite {
                Sprite::Chip(chip) => self.chip(&chip)?,
                Sprite::Dot { .. } => {}
                Sprite::Ring { at, share, ink } => self.ring(at, share, ink)?,
                Sprite::Bar { track, share, ink } => self.bar(track, share, ink),
                Sprite::Text { at, text, ink, opacity } => self.label(at, &text, ink, opacity)?,
            }
        }
        Ok(())
    }

    fn write(&self, text: &str, at: Point, size: f64, colour: &str, room: f64) -> Painted {
        self.pen.set_font(&format!("700 {size}px {}", self.theme.font));
        self.pen.set_fill_style_str(colour);
        self.pen.fill_text_with_max_width(text, at.x, at.y + size * 0.06, room)
    }

    fn rounded(&self, at: Point, size: f64, radius: f64, fill: &str, outline: &str) -> Painted {
        self.pen.begin_path();
        self.pen.round_rect_with_f64(at.x - size / 2.0, at.y - size / 2.0, size, size, radius)?;
        self.pen.set_fill_style_str(fill);
        self.pen.fill();
        self.pen.set_line_width(1.5);
        self.pen.set_stroke_style_str(outline);
        self.pen.stroke();
        Ok(())
    }

    fn chip(&self, chip: &Chip) -> Painted {
        let (theme, ink) = (&self.theme, &self.theme.inks[&chip.ink]);
        let (fill, text) = if chip.is_outline { (&theme.card, ink) } else { (ink, &theme.on_key) };
        self.pen.set_global_alpha(chip.opacity);
        self.rounded(chip.at, chip.size - 1.5, chip.size * 0.24, fill, ink)?;
        self.write(
            &chip.text,
            chip.at,
            chip.size * if chip.text.len() > 2 { 0.4 } else { 0.5 },
            text,
            chip.size - 4.0,
        )?;
        let corner = |x: f64, y: f64| chip.at + point(x, y) * (chip.size / 2.0 - 1.0);
        if let Some(priority) = chip.priority {
            self.rounded(corner(0.8, -1.0), 13.0, 6.5, &theme.text, &theme.card)?;
            self.write(&priority.to_string(), corner(0.8, -1.0), 9.0, &theme.card, 11.0)?;
        }
        if chip.is_redelivered {
            self.rounded(corner(-0.8, -1.0), 13.0, 6.5, &theme.inks[&Ink::Warn], &theme.card)?;
            self.write("R", corner(-0.8, -1.0), 9.0, &theme.on_key, 11.0)?;
        }
        if chip.is_on_disk {
            self.rounded(corner(0.85, 0.85), 11.0, 5.5, &theme.text, &theme.card)?;
            self.rounded(corner(0.85, 0.85), 1.5, 0.75, &theme.card, &theme.card)?;
        }
        self.pen.set_global_alpha(1.0);
        Ok(())
    }

    fn ring(&self, at: Point, share: f64, ink: Ink) -> Painted {
        self.pen.begin_path();
        self.pen.arc(at.x, at.y, RING_RADIUS, -FRAC_PI_2, share * TAU - FRAC_PI_2)?;
        self.pen.set_line_width(5.0);
        self.pen.set_stroke_style_str(&self.theme.inks[&ink]);
        self.pen.stroke();
        Ok(())
    }

    fn bar(&self, track: Rect, share: f64, ink: Ink) {
        for (share, colour) in [(1.0, &self.theme.track), (share, &self.theme.inks[&ink])] {
            self.pen.set_fill_style_str(colour);
            self.pen.fill_rect(track.min.x, track.min.y, track.size().x * share, track.size().y);
        }
    }

    fn label(&self, at: Point, text: &str, ink: Ink, opacity: f64) -> Painted {
        self.pen.set_global_alpha(opacity);
        self.pen.set_font(&format!("700 12px {}", self.theme.font));
        self.pen.set_line_width(5.0);
        self.pen.set_stroke_style_str(&self.theme.paper);
        self.pen.stroke_text(text, at.x, at.y + 0.7)?;
        self.write(text, at, 12.0, &self.theme.inks[&ink], 1000.0)?;
        self.pen.set_global_alpha(1.0);
        Ok(())
    }
}
