import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// A canvas that shows a list of paints. It is decoration to VoiceOver and to fingers.
@MainActor
struct Picture: View {
  let paints: [Paint]

  var body: some View {
    Canvas { [paints] context, _ in
      for paint in paints { context.apply(paint) }
    }
    .allowsHitTesting(false)
    .accessibilityHidden(true)
  }
}

/// A piece.
@MainActor
struct TokenView: View {
  let token: Token
  let side: CGFloat
  @Environment(\.theme) private var theme

  var body: some View {
    Picture(paints: theme.paint(token, in: CGRect(x: 0, y: 0, width: side, height: side)))
      .frame(width: side, height: side)
  }
}

/// An icon.
@MainActor
struct GlyphView: View {
  let glyph: Glyph
  let colour: Int32
  var side: CGFloat = 24
  @Environment(\.theme) private var theme

  var body: some View {
    let frame = CGRect(x: 0, y: 0, width: side, height: side)
    Picture(paints: theme.paint(glyph, in: frame, colour: colour))
      .frame(width: side, height: side)
  }
}

extension GraphicsContext {
  fileprivate func apply(_ paint: Paint) {
    switch paint {
    case .fill(let steps, let colour):
      fill(Path(steps: steps), with: .color(Color(packed: colour)))
    case .stroke(let steps, let colour, let width):
      let style = StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round)
      stroke(Path(steps: steps), with: .color(Color(packed: colour)), style: style)
    case .text(let string, let centre, let size, let colour, let turned):
      let text: Text = Text(verbatim: string)
        .font(.system(size: size, weight: .semibold))
        .foregroundStyle(Color(packed: colour))
      var moved = self
      moved.translateBy(x: centre.x, y: centre.y)
      moved.rotate(by: .degrees(turned ? 180 : 0))
      moved.draw(text, at: CGPoint.zero)
    }
  }
}

extension Path {
  fileprivate init(steps: [Step]) {
    self.init()
    for step in steps {
      switch step {
      case .move(let point): move(to: point)
      case .line(let point): addLine(to: point)
      case .curve(let point, let first, let second):
        addCurve(to: point, control1: first, control2: second)
      case .close: closeSubpath()
      }
    }
  }
}
