import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A strip of the game screen, or several side by side or one above another.
///
/// A strip's height lies between the least in which it can be used and the ideal for the person's
/// text size. It never depends on what the strip says, which is why the board stays still.
indirect enum Band {
  case strip(TablePart, least: CGFloat, ideal: CGFloat, stretches: Bool = false)
  /// Bands of equal width.
  case row([Band])
  case column([Band])

  var least: CGFloat { measure { least, _ in least } }
  var ideal: CGFloat { measure { _, ideal in ideal } }

  private func measure(_ pick: (CGFloat, CGFloat) -> CGFloat) -> CGFloat {
    switch self {
    case .strip(_, let least, let ideal, _): pick(least, ideal)
    case .row(let bands): bands.map { $0.measure(pick) }.max() ?? 0
    case .column(let bands): bands.map { $0.measure(pick) }.reduce(0, +)
    }
  }

  /// Whether it takes a share of the height that is left when every band has its ideal.
  private var stretches: Bool {
    switch self {
    case .strip(_, _, _, let stretches): stretches
    case .row(let bands), .column(let bands): bands.contains { $0.stretches }
    }
  }

  /// The frames of its strips within `area`, with `gutter` between the bands of a row.
  func frames(in area: CGRect, gutter: CGFloat) -> [TablePart: CGRect] {
    let placed: [(Band, CGRect)]
    switch self {
    case .strip(let part, _, _, _):
      return [part: area]
    case .row(let bands):
      let step = (area.width + gutter) / CGFloat(bands.count)
      placed = bands.enumerated().map { index, band in
        let x = area.minX + CGFloat(index) * step
        return (band, CGRect(x: x, y: area.minY, width: step - gutter, height: area.height))
      }
    case .column(let bands):
      var y = area.minY
      placed = zip(bands, heights(of: bands, sharing: area.height)).map { band, height in
        defer { y += height }
        return (band, CGRect(x: area.minX, y: y, width: area.width, height: height))
      }
    }
    return placed.reduce(into: [:]) { frames, next in
      frames.merge(next.0.frames(in: next.1, gutter: gutter)) { first, _ in first }
    }
  }

  private func heights(of bands: [Band], sharing height: CGFloat) -> [CGFloat] {
    let comfort = ideal > least ? min(max((height - least) / (ideal - least), 0), 1) : 0
    let stretching = bands.filter { $0.stretches }.count
    let share = max(height - ideal, 0) / CGFloat(max(stretching, 1))
    return bands.map { band in
      let comfortable = band.least + (band.ideal - band.least) * comfort
      return comfortable + (band.stretches ? share : 0)
    }
  }
}
