import AshtapadaCore
import AshtapadaKit
import XCTest

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

@MainActor
final class PaintingTests: XCTestCase, @unchecked Sendable {
  private let size = CGSize(width: 400, height: 400)
  private let colours = Theme.light.palette.board

  func testAPackedColourKeepsItsParts() async {
    let colour = Colour(Int32(bitPattern: 0xCC_FF_33_00))
    XCTAssertEqual([colour.opacity, colour.red, colour.green, colour.blue], [0.8, 1, 0.2, 0])
  }

  func testEveryPieceFillsMuchOfItsSquareInItsSeatsInksAndStaysInside() async {
    let square = CGRect(x: 100, y: 250, width: 50, height: 50)
    XCTAssertEqual(Theme.art.figures.count, 8)
    for figure in Theme.art.figures.keys {
      for seat in [Seat.orange, .purple] {
        let paints = Theme.dark.paint(Token(figure: figure, seat: seat), in: square)
        let extent = paints.extent
        XCTAssert(square.contains(extent), "\(figure)")
        XCTAssert(extent.width > 20 && extent.height > 28, "\(figure)")
        XCTAssertFalse(paints.coloured(Theme.dark.colours(of: seat).inks.body).isEmpty, "\(figure)")
      }
    }
  }

  func testEveryIconIsPaintedInOneColourInsideItsFrame() async {
    let frame = CGRect(x: 0, y: 0, width: 24, height: 24)
    for glyph in Theme.art.glyphs.keys {
      let paints = Theme.light.paint(glyph, in: frame, colour: 5)
      XCTAssertEqual(paints.coloured(5), paints)
      XCTAssert(frame.contains(paints.extent), "\(glyph)")
    }
  }

  func testFifteenCapturesOverlapToFit() async {
    let pawns = Array(repeating: Token(figure: .pawn, seat: .purple), count: 15)
    let extent = Theme.light.paint(captures: pawns, in: CGSize(width: 90, height: 20)).extent
    XCTAssert(CGRect(x: 0, y: 0, width: 90, height: 20).contains(extent))
    XCTAssertGreaterThan(extent.width, 75)
  }

  func testAPickedPieceIsWashedAndItsTargetsAreMarkedOnTheirSquares() async throws {
    let rig = try Rig("2 Players", "Play")
    try rig.tap("e2")
    let ground = try BoardPainter(rig.board, size: size, theme: .light).ground
    XCTAssertEqual(ground.coloured(colours.darkSquare).count, 32)
    XCTAssertEqual(
      ground.coloured(colours.picked).extent, CGRect(x: 200, y: 300, width: 50, height: 50))
    let dots = ground.coloured(colours.target).extent
    XCTAssert(CGRect(x: 200, y: 200, width: 50, height: 100).contains(dots))
    XCTAssertGreaterThan(dots.height, 50)
  }

  func testNoTwoCoordinatesCollideWhenBothSeatsReadThem() async throws {
    var board = try Rig("2 Players", "Play").board
    board.readFromBothSeats = true
    for side in [240, 320, 1000] {
      let painter = BoardPainter(board, size: CGSize(width: side, height: side), theme: .light)
      let labels: [CGRect] = painter.ground.compactMap {
        guard case .text(_, let centre, let size, _, _) = $0 else { return nil }
        return CGRect(origin: centre, size: .zero).insetBy(dx: -0.35 * size, dy: -0.5 * size)
      }
      XCTAssertEqual(labels.count, 32)
      for label in labels {
        XCTAssertEqual(labels.filter { $0.intersects(label) }.count, 1)
        XCTAssert(CGRect(x: 0, y: 0, width: side, height: side).contains(label))
      }
    }
  }

  func testAnArrowEndsAtTheCentreOfItsSquare() async throws {
    var board = try Rig("2 Players", "Play").board
    board.arrows = [Arrow(from: 52, to: 36, warning: false), Arrow(from: 9, to: 9, warning: true)]
    let overlay = BoardPainter(board, size: size, theme: .light).overlay(droppingOn: nil)
    XCTAssertEqual(overlay, overlay.coloured(colours.arrow))
    XCTAssertEqual(overlay.extent, CGRect(x: 212.5, y: 225, width: 25, height: 87.5))
  }

  func testAGraphCoversWhatHasBeenJudgedAndFindsThePointUnderAFinger() async {
    let graph = Graph(
      points: [0.5, 0.75, 0.25], span: 5, slips: [2, 4], cursor: 1, spoken: "", reading: "")
    let painter = GraphPainter(graph, size: CGSize(width: 400, height: 100))
    let paints = painter.paint(.light)
    let palette = Theme.light.palette.graph
    XCTAssertEqual(
      paints.coloured(palette.orange).extent, CGRect(x: 0, y: 25, width: 200, height: 75))
    XCTAssertEqual(paints.coloured(palette.blunder).extent.origin, CGPoint(x: 200, y: 75))
    XCTAssertEqual([-30, 49, 51, 399].map(painter.index), [0, 0, 1, 2])
    XCTAssertEqual(GraphPainter(graph, size: .zero).index(atX: 10), 0)
  }
}

extension [Paint] {
  fileprivate func coloured(_ wanted: Int32) -> [Paint] {
    filter {
      switch $0 {
      case .fill(_, let colour), .stroke(_, let colour, _): colour == wanted
      case .text: false
      }
    }
  }

  /// The least rectangle round the points that the outlines pass through.
  fileprivate var extent: CGRect {
    var extent = CGRect.null
    for paint in self {
      switch paint {
      case .fill(let steps, _), .stroke(let steps, _, _):
        for step in steps {
          switch step {
          case .move(let point), .line(let point), .curve(let point, _, _):
            extent = extent.union(CGRect(origin: point, size: .zero))
          case .close: break
          }
        }
      case .text: break
      }
    }
    return extent
  }
}
