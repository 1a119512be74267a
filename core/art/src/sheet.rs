//! Reads drawings out of the SVG sheets in `svg/`.
//!
//! A sheet is an ordinary SVG file that any viewer shows. Each drawing is a group with an id, whose
//! `transform` only places it on the sheet. Inside are `path`, `circle`, `g` and `use` elements
//! with `fill`, `stroke` and `stroke-width`, and five colour names stand for the five inks.
//!
//! The sheets are compiled in and every test reads all of them, so a fault in one is a panic that
//! names it, and never reaches a player.

use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::{Drawing, Ink, Layer, Segment};

pub(crate) struct Sheet {
    document: Document<'static>,
    /// The side of one drawing's square, in the sheet's units.
    side: f64,
}

/// The attributes that an element hands down to those inside it.
#[derive(Clone, Copy, Default)]
struct Pen {
    fill: Option<Ink>,
    stroke: Option<Ink>,
    width: f64,
}

impl Pen {
    fn within(self, node: Node) -> Self {
        Self {
            fill: node.attribute("fill").map_or(self.fill, ink),
            stroke: node.attribute("stroke").map_or(self.stroke, ink),
            width: number(node, "stroke-width").unwrap_or(self.width),
        }
    }
}

impl Sheet {
    pub(crate) fn new(text: &'static str, side: f64) -> Self {
        let document = Document::parse(text).unwrap_or_else(|error| panic!("bad SVG: {error}"));
        Self { document, side }
    }

    pub(crate) fn drawing(&self, id: &str) -> Drawing {
        let mut layers = Vec::new();
        let pen = Pen::default().within(self.document.root_element());
        self.collect(self.element(id), pen, &mut layers);
        Drawing { layers }
    }

    fn element(&self, id: &str) -> Node<'_, 'static> {
        let found = self.document.descendants().find(|node| node.attribute("id") == Some(id));
        found.unwrap_or_else(|| panic!("nothing in the sheet has the id {id:?}"))
    }

    fn collect(&self, node: Node, pen: Pen, layers: &mut Vec<Layer>) {
        let pen = pen.within(node);
        match node.tag_name().name() {
            "g" => {
                for child in node.children().filter(Node::is_element) {
                    assert!(!child.has_attribute("transform"), "a transform inside a drawing");
                    self.collect(child, pen, layers);
                }
            }
            "use" => {
                let id = node.attribute("href").unwrap_or_default().trim_start_matches('#');
                self.collect(self.element(id), pen, layers);
            }
            "path" => layers.push(self.layer(node.attribute("d").unwrap_or_default(), pen)),
            "circle" => {
                let [x, y, r] = ["cx", "cy", "r"].map(|name| number(node, name).unwrap_or(0.0));
                let (left, right) = (x - r, x + r);
                let data =
                    format!("M{left} {y}A{r} {r} 0 0 1 {right} {y} {r} {r} 0 0 1 {left} {y}z");
                layers.push(self.layer(&data, pen));
            }
            other => panic!("a drawing cannot hold a <{other}>"),
        }
    }

    fn layer(&self, data: &str, pen: Pen) -> Layer {
        let segments = SimplifyingPathParser::from(data).map(|step| match step {
            Ok(SimplePathSegment::MoveTo { x, y }) => {
                Segment::MoveTo { x: self.unit(x), y: self.unit(y) }
            }
            Ok(SimplePathSegment::LineTo { x, y }) => {
                Segment::LineTo { x: self.unit(x), y: self.unit(y) }
            }
            Ok(SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y }) => {
                let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|value| self.unit(value));
                Segment::CurveTo { x1, y1, x2, y2, x, y }
            }
            Ok(SimplePathSegment::ClosePath) => Segment::Close,
            other => panic!("the path {data:?} is not all lines, arcs and cubics: {other:?}"),
        });
        Layer {
            segments: segments.collect(),
            fill: pen.fill,
            stroke: pen.stroke,
            stroke_width: pen.stroke.map_or(0.0, |_| self.unit(pen.width)),
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "an f32 is far finer than any screen")]
    fn unit(&self, length: f64) -> f32 {
        (length / self.side) as f32
    }
}

fn number(node: Node, name: &str) -> Option<f64> {
    let text = node.attribute(name)?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name}={text:?} is not a number")))
}

fn ink(colour: &str) -> Option<Ink> {
    match colour {
        "none" => None,
        "orange" => Some(Ink::Body),
        "chocolate" => Some(Ink::Shade),
        "wheat" => Some(Ink::Highlight),
        "black" => Some(Ink::Outline),
        "maroon" => Some(Ink::Detail),
        other => panic!("the colour {other:?} stands for no ink"),
    }
}
