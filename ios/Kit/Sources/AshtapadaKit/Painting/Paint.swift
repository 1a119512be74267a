import AshtapadaCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// An sRGB colour, with each part from 0 to 1.
public struct Colour: Equatable, Sendable {
  public let red: Double
  public let green: Double
  public let blue: Double
  public let opacity: Double

  /// Unpacks one of the palette's `0xAARRGGBB` numbers.
  public init(_ packed: Int32) {
    func part(_ shift: Int32) -> Double { Double((packed >> shift) & 0xFF) / 255 }
    (red, green, blue, opacity) = (part(16), part(8), part(0), part(24))
  }
}

/// A step along an outline, in a canvas's own points.
public enum Step: Equatable, Sendable {
  case move(CGPoint)
  case line(CGPoint)
  case curve(CGPoint, control1: CGPoint, control2: CGPoint)
  case close
}

/// One mark on a canvas. Pictures are lists of these, so that they can be tested without a screen.
public enum Paint: Equatable, Sendable {
  case fill([Step], colour: Int32)
  /// A line with round caps and joins.
  case stroke([Step], colour: Int32, width: CGFloat)
  case text(String, centre: CGPoint, size: CGFloat, colour: Int32, turned: Bool)
}

extension [Step] {
  static func line(through points: [CGPoint]) -> [Step] {
    points.enumerated().map { $0.offset == 0 ? .move($0.element) : .line($0.element) }
  }

  static func polygon(_ corners: [CGPoint]) -> [Step] {
    line(through: corners) + [.close]
  }

  static func rectangle(_ frame: CGRect) -> [Step] {
    polygon([
      CGPoint(x: frame.minX, y: frame.minY), CGPoint(x: frame.maxX, y: frame.minY),
      CGPoint(x: frame.maxX, y: frame.maxY), CGPoint(x: frame.minX, y: frame.maxY),
    ])
  }
}

extension Drawing {
  /// The drawing scaled into the square `frame`.
  func paint(in frame: CGRect, colour: (Ink) -> Int32) -> [Paint] {
    func point(_ x: Float, _ y: Float) -> CGPoint {
      CGPoint(x: frame.minX + CGFloat(x) * frame.width, y: frame.minY + CGFloat(y) * frame.height)
    }
    func step(_ segment: Segment) -> Step {
      switch segment {
      case .moveTo(let x, let y): .move(point(x, y))
      case .lineTo(let x, let y): .line(point(x, y))
      case .curveTo(let x1, let y1, let x2, let y2, let x, let y):
        .curve(point(x, y), control1: point(x1, y1), control2: point(x2, y2))
      case .close: .close
      }
    }
    var paints: [Paint] = []
    for layer in layers {
      let steps = layer.segments.map(step)
      if let ink = layer.fill { paints.append(.fill(steps, colour: colour(ink))) }
      if let ink = layer.stroke {
        let width = CGFloat(layer.strokeWidth) * frame.width
        paints.append(.stroke(steps, colour: colour(ink), width: width))
      }
    }
    return paints
  }
}
