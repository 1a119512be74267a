import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// How a seat's panel uses its frame.
public struct PanelFit: Equatable, Sendable {
  static let idealHeight: CGFloat = 52

  /// Whether the captures have a line of their own under the name.
  public let hasTwoLines: Bool
  /// The size of the name, from which the panel's other sizes follow.
  public let fontSize: CGFloat

  public init(size: CGSize, textScale: CGFloat) {
    hasTwoLines = size.height >= 42
    let tallest = hasTwoLines ? size.height * 16 / Self.idealHeight : size.height * 0.42
    // The name, a clock and the score must still share the width.
    fontSize = min(16 * textScale, tallest, size.width / 16)
  }
}

/// What a row of a desk shows: its prompts, and as many tools as fit beside them.
public struct ToolFit: Equatable, Sendable {
  private static let promptWidth: CGFloat = 124
  private static let widthBesidePrompts: CGFloat = 52

  public let prompts: [Control]
  public let tools: [Control]
  public let toolWidth: CGFloat
  /// The size of each tool's name, if there is room for two lines of it under the icon.
  public let captionSize: CGFloat?

  public init(desk: Desk, size: CGSize) {
    prompts = desk.prompts.filter { !$0.spare }
    let room = size.width - CGFloat(prompts.count) * Self.promptWidth
    var kept = desk.tools
    while CGFloat(kept.count) * touchTarget > room, let last = kept.lastIndex(where: \.spare) {
      kept.remove(at: last)
    }
    tools = kept
    let widest = prompts.isEmpty ? size.width : Self.widthBesidePrompts
    toolWidth = min(max(room / CGFloat(max(kept.count, 1)), touchTarget), widest)
    let largest = min((size.height - 26) / 2.4, toolWidth / 4.2, 13)
    captionSize = largest >= 9 ? largest : nil
  }

  /// The further row that a desk has where there is room.
  public init(sparePromptsOf desk: Desk) {
    prompts = desk.prompts.filter { $0.spare }
    (tools, toolWidth, captionSize) = ([], 0, nil)
  }
}

/// The indices of `count` chips, wrapped evenly into no more than `rows` rows.
public func chipRows(count: Int, atMost rows: Int) -> [[Int]] {
  guard count > 0 else { return [] }
  let columns = (count + rows - 1) / rows
  return stride(from: 0, to: count, by: columns).map { Array($0..<min($0 + columns, count)) }
}
