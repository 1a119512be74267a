import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Paints a review's graph of winning chances, and finds the point under a finger.
public struct GraphPainter {
  private let graph: Graph
  private let size: CGSize

  public init(_ graph: Graph, size: CGSize) {
    self.graph = graph
    self.size = size
  }

  /// The nearest point that has been judged.
  public func index(atX x: CGFloat) -> Int32 {
    guard step > 0 else { return 0 }
    let last = CGFloat(max(graph.points.count - 1, 0))
    return Int32(min(max(x / step, 0), last).rounded())
  }

  public func paint(_ theme: Theme) -> [Paint] {
    let colours = theme.palette.graph
    let whole = CGRect(origin: .zero, size: size)
    var paints: [Paint] = [.fill(.rectangle(whole), colour: theme.scheme.surfaceVariant)]
    let line = graph.points.enumerated().map { index, chance in
      CGPoint(x: CGFloat(index) * step, y: CGFloat(1 - chance) * size.height)
    }
    if let end = line.last {
      for (edge, colour) in [(whole.minY, colours.purple), (whole.maxY, colours.orange)] {
        let corners = [CGPoint(x: end.x, y: edge), CGPoint(x: 0, y: edge)]
        paints.append(.fill(.polygon(line + corners), colour: colour))
      }
    }
    let even = [CGPoint(x: 0, y: whole.midY), CGPoint(x: whole.maxX, y: whole.midY)]
    paints.append(.stroke(.line(through: even), colour: colours.midline, width: 0.5))
    let x = CGFloat(graph.cursor) * step
    let cursor = [CGPoint(x: x, y: 0), CGPoint(x: x, y: whole.maxY)]
    paints.append(.stroke(.line(through: cursor), colour: colours.cursor, width: 2))
    for slip in graph.slips.map(Int.init) where line.indices.contains(slip) {
      // A round cap on the shortest of lines is a dot. Its rim sets it off from both areas.
      let dot = [Step].line(through: [line[slip], CGPoint(x: line[slip].x + 0.1, y: line[slip].y)])
      paints.append(.stroke(dot, colour: theme.scheme.surface, width: 11))
      paints.append(.stroke(dot, colour: colours.blunder, width: 7))
    }
    return paints
  }

  private var step: CGFloat { size.width / CGFloat(max(graph.span - 1, 1)) }
}
