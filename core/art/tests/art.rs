//! What a shell relies on when it draws and plays the art.

use ashtapada_art::{Drawing, Figure, Glyph, Segment, Target, art};

#[test]
fn every_name_has_a_drawing_of_its_own() {
    let art = art();
    let figures = Figure::ALL.iter().map(|name| &art.figures[name]);
    let glyphs = Glyph::ALL.iter().map(|name| &art.glyphs[name]);
    let targets = Target::ALL.iter().map(|name| &art.marks.targets[name]);
    let all: Vec<&Drawing> = figures.chain(glyphs).chain(targets).collect();
    for (index, drawing) in all.iter().enumerate() {
        assert!(matches!(drawing.layers[0].segments[0], Segment::MoveTo { .. }));
        assert!(!all[..index].contains(drawing));
    }
}
