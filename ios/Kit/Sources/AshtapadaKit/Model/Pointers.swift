import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The fingers, pens and mice that are down on a board, turned into the core's events.
public struct Pointers<Touch: Hashable> {
  private var ids: [Touch: Int64] = [:]
  private var lastId: Int64 = 0

  public init() {}

  /// The event for a touch at `point` in the board's own coordinates. One that was cancelled
  /// gives no more, however long it stays down.
  public mutating func event(
    _ phase: PointerPhase, of touch: Touch, at point: CGPoint, on board: BoardGeometry,
    precise: Bool
  ) -> Event? {
    if phase == .down, board.side > 0 {
      // UIKit reuses its touch objects, so they cannot serve as ids.
      lastId += 1
      ids[touch] = lastId
    }
    guard let id = ids[touch] else { return nil }
    if phase == .up || phase == .cancelled { ids[touch] = nil }
    return .pointer(
      id: id, phase: phase, x: Float(point.x / board.square), y: Float(point.y / board.square),
      precise: precise)
  }

  /// The events for a board that changed size or left the screen under them.
  public mutating func cancelAll() -> [Event] {
    defer { ids = [:] }
    return ids.values.sorted().map {
      .pointer(id: $0, phase: .cancelled, x: 0, y: 0, precise: false)
    }
  }
}
