import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Paints what lies under and over a board's pieces. The pieces are views, so that they can slide.
public struct BoardPainter {
  private let board: Board
  private let geometry: BoardGeometry
  private let colours: BoardColours
  private let marks = Theme.art.marks

  public init(_ board: Board, size: CGSize, theme: Theme) {
    self.board = board
    geometry = BoardGeometry(size)
    colours = theme.palette.board
  }

  /// The squares with their washes, grid, coordinates, dots and rings.
  public var ground: [Paint] {
    let whole = CGRect(x: 0, y: 0, width: geometry.side, height: geometry.side)
    // One fill under everything leaves no seam between squares that end within a pixel.
    let base = board.checkered ? colours.lightSquare : colours.plainSquare
    var paints: [Paint] = [.fill(.rectangle(whole), colour: base)]
    var targets: [Paint] = []
    for (index, cell) in board.cells.enumerated() {
      let frame = geometry.frame(of: index)
      if cell.dark { paints.append(.fill(.rectangle(frame), colour: colours.darkSquare)) }
      if let mark = cell.mark { paints.append(.fill(.rectangle(frame), colour: wash(mark))) }
      if cell.cross { paints += marks.cross.paint(in: frame) { _ in colours.grid } }
      if let drawing = cell.target.flatMap({ marks.targets[$0] }) {
        targets += drawing.paint(in: frame) { _ in colours.target }
      }
    }
    if !board.checkered { paints.append(grid) }
    let border = Paint.stroke(.rectangle(whole), colour: colours.frame, width: 2)
    return paints + [border] + coordinates + targets
  }

  /// The arrows, the keyboard's cursor, and the outline of the cell under a dragged piece.
  public func overlay(droppingOn over: Int32?) -> [Paint] {
    var paints = board.arrows.flatMap(paint)
    if let cursor = board.cursor {
      paints += marks.focus.paint(in: geometry.frame(of: Int(cursor))) { _ in colours.focus }
    }
    if let over {
      let width = geometry.square / 18
      let frame = geometry.frame(of: Int(over)).insetBy(dx: width / 2, dy: width / 2)
      paints.append(.stroke(.rectangle(frame), colour: colours.target, width: width))
    }
    return paints
  }

  private func wash(_ mark: CellMark) -> Int32 {
    switch mark {
    case .lastMove: colours.lastMove
    case .picked: colours.picked
    case .check: colours.check
    case .culprit: colours.culprit
    case .hint: colours.hint
    case .threat: colours.threat
    }
  }

  private var grid: Paint {
    var steps: [Step] = []
    for line in 1..<8 {
      let at = CGFloat(line) * geometry.square
      steps += [.move(CGPoint(x: at, y: 0)), .line(CGPoint(x: at, y: geometry.side))]
      steps += [.move(CGPoint(x: 0, y: at)), .line(CGPoint(x: geometry.side, y: at))]
    }
    return .stroke(steps, colour: colours.grid, width: max(geometry.square / 50, 1))
  }

  /// Each seat finds the letters in its nearest row and the numbers on its left, in corners that
  /// the pieces leave free.
  private var coordinates: [Paint] {
    let size = min(max(geometry.square * 0.22, 8), 15)
    let inset = CGPoint(x: size * 0.5, y: size * 0.68)
    func label(_ text: String, x: CGFloat, y: CGFloat, turned: Bool) -> Paint {
      .text(
        text, centre: CGPoint(x: x, y: y), size: size, colour: colours.coordinates, turned: turned)
    }
    var near: [Paint] = []
    var far: [Paint] = []
    for (column, file) in board.files.enumerated() {
      let frame = geometry.frame(of: column)
      near.append(label(file, x: frame.maxX - inset.x, y: geometry.side - inset.y, turned: false))
      far.append(label(file, x: frame.minX + inset.x, y: inset.y, turned: true))
    }
    for (row, rank) in board.ranks.enumerated() {
      let frame = geometry.frame(of: row * 8)
      // In two corners of the board, one seat's number would stand on the other's letter.
      let yields = board.readFromBothSeats
      let nearY = frame.minY + inset.y + (yields && row == 0 ? size * 1.1 : 0)
      let farY = frame.maxY - inset.y - (yields && row == 7 ? size * 1.1 : 0)
      near.append(label(rank, x: inset.x, y: nearY, turned: false))
      far.append(label(rank, x: geometry.side - inset.x, y: farY, turned: true))
    }
    return board.readFromBothSeats ? near + far : near
  }

  /// One outline for shaft and head, since a translucent colour would show where two overlap.
  private func paint(_ arrow: Arrow) -> [Paint] {
    let tail = geometry.frame(of: Int(arrow.from)).centre
    let tip = geometry.frame(of: Int(arrow.to)).centre
    let (dx, dy) = (tip.x - tail.x, tip.y - tail.y)
    let length = (dx * dx + dy * dy).squareRoot()
    guard length > 0 else { return [] }
    func point(_ along: CGFloat, _ across: CGFloat) -> CGPoint {
      let x: CGFloat = dx * along - dy * across
      let y: CGFloat = dy * along + dx * across
      return CGPoint(x: tail.x + x / length, y: tail.y + y / length)
    }
    let start = geometry.square * 0.25
    let neck = length - geometry.square * 0.42
    let shaft = geometry.square * 0.08
    let barb = geometry.square * 0.25
    let corners = [
      point(start, shaft), point(neck, shaft), point(neck, barb), tip,
      point(neck, -barb), point(neck, -shaft), point(start, -shaft),
    ]
    return [.fill(.polygon(corners), colour: arrow.warning ? colours.threatArrow : colours.arrow)]
  }
}
