import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The order of the game screen's strips in each shape of window.
struct TablePlan {
  enum Shape {
    /// One strip above another, with the board among them.
    case narrow
    /// The same with the strips in pairs, as on an upright tablet.
    case wide
    /// A column that stands beside the board.
    case beside
  }

  /// Room for the column headings and two rows.
  static let leastMovesHeight: CGFloat = 108

  let shape: Shape
  let faceToFace: Bool
  var hasBoxes: Bool
  var hasMoves = false
  var hasSparePrompts = false
  var textScale: CGFloat = 1

  /// All the strips, with a board of the given side among them unless it stands beside them.
  func bands(boardSide: CGFloat) -> Band {
    let board = Band.strip(.board, least: boardSide, ideal: boardSide)
    let top = faceToFace ? [controls(.top), status(.top), panel(.top)] : [panel(.top)]
    let bottom = [panel(.bottom), status(.bottom), controls(.bottom)]
    switch shape {
    case .narrow:
      // The controls go last, where a thumb expects a toolbar.
      let underBoard = [panel(.bottom), status(.bottom)] + extras + [controls(.bottom)]
      return .column([timers] + top + [board] + underBoard)
    case .beside:
      return .column(top + [timers] + extras.reversed() + bottom)
    case .wide where faceToFace:
      // Each seat has its panel on its own left and its controls on its own right.
      let seats: [Band] = [
        status(.top), .row([controls(.top), panel(.top)]), board,
        .row([panel(.bottom), controls(.bottom)]), .row([status(.bottom), timers]),
      ]
      return .column(seats + extras)
    case .wide:
      let desk: [Band] =
        extras.isEmpty
        ? [.row([panel(.bottom), controls(.bottom)]), status(.bottom)]
        : [.row([.column(bottom), .column(extras)])]
      return .column([.row([panel(.top), timers]), board] + desk)
    }
  }

  /// The frames within `area`, with the move list if it has a useful height there.
  func frames(boardSide: CGFloat, in area: CGRect, gutter: CGFloat) -> [TablePart: CGRect] {
    var plan = self
    plan.hasMoves = true
    let frames = plan.bands(boardSide: boardSide).frames(in: area, gutter: gutter)
    let isUseful = frames[.moves]?.height ?? 0 >= Self.leastMovesHeight * max(textScale, 1)
    if isUseful, plan.isComfortable(boardSide: boardSide, height: area.height) {
      return frames
    }
    return bands(boardSide: boardSide).frames(in: area, gutter: gutter)
  }

  /// Whether `height` takes some of the strips' comfort at worst, and not most of it.
  func isComfortable(boardSide: CGFloat, height: CGFloat) -> Bool {
    let bands = bands(boardSide: boardSide)
    return (bands.least + bands.ideal) / 2 <= height
  }

  private var extras: [Band] {
    let boxes = strip(.boxes, least: 74, ideal: 78)
    let moves = Band.strip(.moves, least: 0, ideal: 0, stretches: true)
    return (hasBoxes ? [boxes] : []) + (hasMoves ? [moves] : [])
  }

  private var timers: Band { strip(.timers, least: 18, ideal: 22) }

  private func panel(_ end: TablePart.End) -> Band {
    strip(.panel(end), least: 32, ideal: PanelFit.idealHeight)
  }

  /// The status has the spare height, unless the move list is in the same column.
  private func status(_ end: TablePart.End) -> Band {
    let stretches = !hasMoves || (shape == .wide && !faceToFace)
    return strip(.status(end), least: 38, ideal: shape == .beside ? 68 : 52, stretches: stretches)
  }

  /// Icons gain little from being large, so they leave most of the room to the text.
  private func controls(_ end: TablePart.End) -> Band {
    let ideal = 50 * min(max(textScale, 1), 1.3)
    let tools = Band.strip(.controls(end), least: touchTarget, ideal: ideal)
    guard hasSparePrompts else { return tools }
    let prompts = Band.strip(.sparePrompts(end), least: touchTarget, ideal: touchTarget)
    return .column(end == .top ? [tools, prompts] : [prompts, tools])
  }

  private func strip(
    _ part: TablePart, least: CGFloat, ideal: CGFloat, stretches: Bool = false
  ) -> Band {
    .strip(part, least: least, ideal: ideal * max(textScale, 1), stretches: stretches)
  }
}
