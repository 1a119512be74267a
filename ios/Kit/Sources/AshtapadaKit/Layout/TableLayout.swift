import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The least side of anything that is tapped, in points.
public let touchTarget: CGFloat = 44

/// Something that has a frame on the game screen.
public enum TablePart: Hashable, Sendable {
  public enum End: Hashable, Sendable { case top, bottom }

  case board, timers, boxes, moves
  case panel(End)
  case status(End)
  case controls(End)
  case sparePrompts(End)
}

/// The frames of the game screen.
///
/// The board is as large as the window allows once every strip has its least height. Text size
/// only decides how the rest is shared, and the move list folds away when too little is left.
public struct TableLayout: Equatable, Sendable {
  /// The only facts about a page that its frames depend on.
  public struct Needs: Equatable, Sendable {
    enum Boxes: CaseIterable { case never, ifRoom, always }

    let faceToFace: Bool
    let boxes: Boxes
    var sparePrompts = false
  }

  /// Six tools in a row.
  static let leastColumnWidth = 6 * touchTarget
  private static let widestColumn: CGFloat = 440
  /// From this width two strips can stand side by side.
  private static let tabletWidth: CGFloat = 600

  /// The parts that are shown.
  public private(set) var frames: [TablePart: CGRect]
  /// Whether a hand on the board or a desk may start at the window's top or bottom edge.
  public let playsAtEdges: Bool

  /// Lays out a window's safe area. `textScale` is 1 at the standard text size.
  public init(size: CGSize, needs: Needs, textScale: CGFloat) {
    let isTablet = min(size.width, size.height) >= Self.tabletWidth
    let margin: CGFloat = isTablet ? 12 : 0
    let gutter: CGFloat = isTablet ? 12 : 6
    let area = CGRect(
      x: margin, y: 0, width: max(size.width - 2 * margin, 0), height: max(size.height, 0))

    var plan = TablePlan(
      shape: size.width >= Self.tabletWidth ? .wide : .narrow, faceToFace: needs.faceToFace,
      hasBoxes: needs.boxes == .always)
    let amongStrips = min(area.width, area.height - plan.bands(boardSide: 0).least)
    let besideColumn = min(
      area.height - margin, area.width - Self.leastColumnWidth - 2 * gutter)
    let side = max(amongStrips, besideColumn, 0).rounded(.down)

    var board = CGRect(x: area.midX - side / 2, y: area.midY - side / 2, width: side, height: side)
    var strips = area.narrowed(by: isTablet ? 0 : gutter)
    if besideColumn > amongStrips {
      plan = TablePlan(shape: .beside, faceToFace: plan.faceToFace, hasBoxes: plan.hasBoxes)
      let width = min(area.width - side - 2 * gutter, Self.widestColumn)
      board.origin.x = area.midX - (side + width + 2 * gutter) / 2
      strips = CGRect(
        x: board.maxX + gutter, y: margin / 2, width: width, height: area.height - margin)
    }

    if needs.boxes == .ifRoom {
      plan.hasBoxes = true
      plan.hasBoxes = plan.isComfortable(boardSide: side, height: strips.height)
    }
    plan.textScale = textScale
    frames = plan.frames(boardSide: side, in: strips, gutter: gutter)
    if let slot = frames[.board] { board.origin.y = slot.minY }

    // These come and go within a round, so they get a row only if the board stays where it is.
    plan.hasSparePrompts = true
    if needs.sparePrompts, plan.isComfortable(boardSide: side, height: strips.height) {
      let fuller = plan.frames(boardSide: side, in: strips, gutter: gutter)
      if abs((fuller[.board] ?? board).minY - board.minY) < 0.001 { frames = fuller }
    }
    frames[.board] = board
    playsAtEdges = needs.faceToFace || plan.shape == .beside
  }

  /// Whether a window is so short that the status bar's height is worth having.
  public static func hidesStatusBar(windowHeight: CGFloat) -> Bool {
    windowHeight < 600
  }

  /// The layout while a soft keyboard covers all below `keyboardTop`. The boxes stand on it, and
  /// the rest slides up to keep as much of the board in view as it can.
  public func avoiding(keyboardTop: CGFloat) -> TableLayout {
    guard var boxes = frames[.boxes], let board = frames[.board], boxes.maxY > keyboardTop + 0.5
    else { return self }
    boxes.origin.y = max(keyboardTop - boxes.height, 0)
    let slide = boxes.intersects(board) ? min(board.maxY - boxes.minY, board.minY) : 0
    var raised = self
    raised.frames = frames.mapValues { $0.offsetBy(dx: 0, dy: -slide) }
    raised.frames[.boxes] = boxes
    return raised
  }
}

extension TableLayout.Needs {
  public init(_ page: BoardPage) {
    self.init(
      faceToFace: page.top.desk != nil,
      boxes: page.entry.map { $0.onlyIfRoom ? .ifRoom : .always } ?? .never,
      sparePrompts: page.bottom.desk?.prompts.contains { $0.spare } ?? false)
  }
}

/// The frames of a page of rows that keeps a live board in view.
public struct SplitLayout: Equatable, Sendable {
  public let board: CGRect
  public let rows: CGRect

  public init(size: CGSize) {
    if size.width > size.height {
      let side = max(min(size.height, size.width - 280), 0).rounded(.down)
      board = CGRect(x: 0, y: (size.height - side) / 2, width: side, height: side)
      rows = CGRect(x: side, y: 0, width: size.width - side, height: size.height)
    } else {
      let side = min(size.width, size.height * 0.56).rounded(.down)
      board = CGRect(x: (size.width - side) / 2, y: 0, width: side, height: side)
      rows = CGRect(x: 0, y: side, width: size.width, height: size.height - side)
    }
  }
}

extension CGRect {
  /// Unlike `insetBy`, this stays a real rectangle in the empty window of a first layout pass.
  fileprivate func narrowed(by inset: CGFloat) -> CGRect {
    CGRect(x: minX + inset, y: minY, width: Swift.max(width - 2 * inset, 0), height: height)
  }
}
