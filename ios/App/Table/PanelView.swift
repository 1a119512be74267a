import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// A seat's name, captures, leap, clock and score. A border shows whose turn it is.
@MainActor
struct PanelView: View {
  let panel: Panel
  let fit: PanelFit
  @Environment(\.theme) private var theme

  private var colours: SeatColours { theme.colours(of: panel.seat) }
  private var size: CGFloat { fit.fontSize }

  var body: some View {
    HStack(spacing: 6) {
      Circle()
        .fill(Color(packed: panel.toMove ? colours.accent : 0))
        .frame(width: size * 0.6, height: size * 0.6)
      player
      Spacer(minLength: 0)
      standing.fixedSize(horizontal: true, vertical: false)
    }
    .lineLimit(1)
    .minimumScaleFactor(0.6)
    .ink(colours.text)
    .padding(.horizontal, 8)
    .frame(maxHeight: .infinity)
    .plate(colours.panel, radius: 10)
    .overlay {
      RoundedRectangle(cornerRadius: 10)
        .strokeBorder(Color(packed: panel.toMove ? colours.accent : 0), lineWidth: 2)
    }
    .padding(.vertical, fit.hasTwoLines ? 3 : 2)
    .spoken(panel.spoken)
  }

  @ViewBuilder
  private var player: some View {
    let name = Text(verbatim: panel.name).font(.system(size: size, weight: .semibold))
    if fit.hasTwoLines {
      VStack(alignment: .leading, spacing: 0) {
        name
        details
      }
      .layoutPriority(1)
    } else {
      name.layoutPriority(2)
      details.layoutPriority(1)
    }
  }

  private var details: some View {
    let side = size * 1.2
    let widest = side * (0.45 + 0.55 * CGFloat(panel.captures.count))
    return HStack(spacing: 4) {
      if let detail = panel.detail {
        Text(verbatim: detail).layoutPriority(1)
      }
      if !panel.captures.isEmpty {
        GeometryReader { proxy in
          Picture(paints: theme.paint(captures: panel.captures, in: proxy.size))
        }
        .frame(maxWidth: widest)
        .frame(height: side)
        // Purple's outlines would be lost on a dark panel.
        .plate(theme.palette.board.lightSquare, radius: 5)
      }
      if let lead = panel.lead {
        Text(verbatim: lead).fontWeight(.semibold).layoutPriority(2)
      }
    }
    .font(.system(size: size * 0.8))
  }

  private var standing: some View {
    HStack(spacing: 8) {
      if let leap = panel.leap {
        leapBadge(leap)
      }
      if let clock = panel.clock {
        face(clock)
      }
      if let score = panel.score {
        Text(verbatim: score).font(.system(size: size * 1.35, weight: .bold))
      }
    }
  }

  /// A spent leap loses its fill, so the badge can be read where its words do not fit.
  private func leapBadge(_ leap: LeapBadge) -> some View {
    let text = leap.unspent ? colours.onAccent : colours.text
    return HStack(spacing: 3) {
      GlyphView(glyph: leap.unspent ? .leap : .close, colour: text, side: size)
      if fit.hasTwoLines || panel.clock == nil {
        Text(verbatim: leap.label).font(.system(size: size * 0.72, weight: .medium))
      }
    }
    .ink(text)
    .padding(3)
    .plate(leap.unspent ? colours.accent : 0, radius: 7)
  }

  private func face(_ clock: ClockFace) -> some View {
    let face = theme.colours(of: clock, at: panel.seat)
    return Text(verbatim: clock.text)
      .font(.system(size: size * 1.35, weight: .semibold).monospacedDigit())
      .ink(face.text)
      .padding(.horizontal, 6)
      .plate(face.fill, radius: 7)
  }
}
