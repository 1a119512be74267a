import AshtapadaCore
import XCTest

@testable import AshtapadaKit

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

final class TableLayoutTests: XCTestCase {
  private struct Case: CustomStringConvertible {
    let size: CGSize
    let needs: TableLayout.Needs
    let textScale: CGFloat
    let layout: TableLayout

    var description: String { "\(size.width)x\(size.height) \(needs) text \(textScale)" }
  }

  /// Safe areas of real phones, upright.
  private static let phones = [(320, 568), (375, 647), (375, 728), (393, 759), (440, 860)]
  /// The same on their sides, then tablets both ways up, then Split View and Slide Over.
  private static let others = [
    (568, 320), (667, 375), (712, 354), (734, 372), (832, 419),
    (744, 1089), (1133, 700), (768, 1004), (1024, 748), (820, 1136), (1180, 776),
    (1032, 1332), (1376, 988),
    (320, 1136), (320, 704), (375, 988), (507, 748), (585, 776), (683, 988), (795, 776),
  ]

  /// Real windows, and a grid of the sizes that an iPad's window passes through as it is resized.
  private static var sizes: [CGSize] {
    let grid = stride(from: 320, through: 1376, by: 96).flatMap { width in
      stride(from: 320, through: 1376, by: 96).map { (width, $0) }
    }
    return (phones + others + grid.filter { max($0.0, $0.1) >= 480 })
      .map { CGSize(width: $0.0, height: $0.1) }
  }

  private static let cases: [Case] = {
    var all: [Case] = []
    for size in sizes {
      for faceToFace in [false, true] {
        for boxes in TableLayout.Needs.Boxes.allCases {
          for (textScale, spare) in [(0.8, false), (1, false), (1, true), (2, true), (3.1, false)] {
            let needs = TableLayout.Needs(faceToFace: faceToFace, boxes: boxes, sparePrompts: spare)
            let layout = TableLayout(size: size, needs: needs, textScale: textScale)
            all.append(Case(size: size, needs: needs, textScale: textScale, layout: layout))
          }
        }
      }
    }
    return all
  }()

  private func layout(
    _ width: Int, _ height: Int, faceToFace: Bool = false, boxes: TableLayout.Needs.Boxes = .never,
    sparePrompts: Bool = false, textScale: CGFloat = 1
  ) -> TableLayout {
    TableLayout(
      size: CGSize(width: width, height: height),
      needs: .init(faceToFace: faceToFace, boxes: boxes, sparePrompts: sparePrompts),
      textScale: textScale)
  }

  /// Reports the first few cases that break a rule, rather than thousands.
  private func always(line: UInt = #line, _ holds: (Case, [TablePart: CGRect]) -> Bool) {
    let broken = Self.cases.filter { !holds($0, $0.layout.frames) }.prefix(3)
    XCTAssertEqual(broken.map(\.description), [], line: line)
  }

  func testNothingOverlapsOrLeavesTheWindow() {
    always { window, frames in
      let bounds = CGRect(origin: .zero, size: window.size)
      let inner = frames.values.map { $0.insetBy(dx: 0.01, dy: 0.01) }
      return inner.allSatisfy { frame in
        bounds.contains(frame) && inner.filter { $0.intersects(frame) }.count == 1
      }
    }
  }

  func testEveryPartThatThePageNeedsHasRoomToBeUsed() {
    always { window, frames in
      var least: [TablePart: CGFloat] = [.timers: 18, .panel(.top): 32, .panel(.bottom): 32]
      for end in window.needs.faceToFace ? [TablePart.End.top, .bottom] : [.bottom] {
        least[.status(end)] = 38
        least[.controls(end)] = touchTarget
        if frames[.sparePrompts(end)] != nil { least[.sparePrompts(end)] = touchTarget }
      }
      if window.needs.boxes == .always || frames[.boxes] != nil { least[.boxes] = touchTarget + 30 }
      if frames[.moves] != nil { least[.moves] = 2 * touchTarget }
      return least.count == frames.count - 1
        && least.allSatisfy { part, height in
          let frame = frames[part] ?? .zero
          return frame.height >= height - 0.01 && frame.width >= 6 * touchTarget
        }
    }
  }

  func testTheBoardIsSquareAndNothingOptionalShrinksIt() {
    always { window, frames in
      let boxes = window.needs.boxes == .always ? TableLayout.Needs.Boxes.always : .never
      let needs = TableLayout.Needs(faceToFace: window.needs.faceToFace, boxes: boxes)
      let side = TableLayout(size: window.size, needs: needs, textScale: 1).frames[.board]?.width
      return frames[.board]?.width == side && frames[.board]?.height == side
    }
  }

  func testTheBoardStaysStillWhenAResultBringsMorePrompts() {
    always { window, frames in
      var needs = window.needs
      needs.sparePrompts.toggle()
      let other = TableLayout(size: window.size, needs: needs, textScale: window.textScale)
      return frames[.board] == other.frames[.board]
    }
  }

  func testPurpleSitsAboveOrange() {
    always { _, frames in
      let purple = [TablePart.panel(.top), .status(.top), .controls(.top)].compactMap { frames[$0] }
      let orange = [TablePart.panel(.bottom), .status(.bottom), .controls(.bottom)]
        .compactMap { frames[$0] }
      return purple.allSatisfy { top in orange.allSatisfy { top.maxY <= $0.minY + 0.01 } }
    }
  }

  func testTheSoftKeyboardNeverCoversTheBoxesNorPushesTheBoardOffTheTop() {
    always { window, frames in
      let top = max(window.size.height * 0.4, 120)
      let raised = window.layout.avoiding(keyboardTop: top).frames
      guard let boxes = raised[.boxes], let board = raised[.board] else { return raised == frames }
      return boxes.minY >= 0 && boxes.maxY <= top + 0.5 && board.minY >= 0
        && window.layout.avoiding(keyboardTop: window.size.height).frames == frames
    }
  }

  func testTheBoardSlidesUpToStayInViewOverTheKeyboard() throws {
    let frames = layout(440, 860, boxes: .ifRoom).avoiding(keyboardTop: 548).frames
    XCTAssertEqual(frames[.boxes]?.maxY, 548)
    XCTAssertEqual(frames[.board]?.maxY, frames[.boxes]?.minY)
  }

  func testAnUprightPhoneGivesTheBoardItsFullWidth() {
    for (width, height) in Self.phones {
      for faceToFace in [false, true] {
        let frames = layout(width, height, faceToFace: faceToFace, textScale: 2).frames
        XCTAssertEqual(frames[.board]?.width, CGFloat(width))
      }
    }
  }

  func testOnItsSideThePanelsStandBesideTheBoard() throws {
    for (width, height) in Self.others where width > height + 200 {
      let frames = layout(width, height, faceToFace: true).frames
      let board = try XCTUnwrap(frames[.board])
      XCTAssertGreaterThan(board.height, 0.9 * CGFloat(height))
      XCTAssertGreaterThan(try XCTUnwrap(frames[.panel(.top)]).minX, board.maxX)
    }
  }

  func testWhatIsOptionalAppearsWhereThereIsRoom() {
    XCTAssertNil(layout(320, 568).frames[.moves])
    XCTAssertNil(layout(320, 568, boxes: .ifRoom).frames[.boxes])
    XCTAssertNotNil(layout(393, 759).frames[.moves])
    XCTAssertNotNil(layout(393, 759, boxes: .ifRoom).frames[.boxes])
    XCTAssertNotNil(layout(820, 1136).frames[.moves])
    XCTAssertNotNil(layout(1180, 776, faceToFace: true).frames[.moves])
    for (width, height) in Self.phones.dropFirst() {
      XCTAssertNotNil(layout(width, height, sparePrompts: true).frames[.sparePrompts(.bottom)])
    }
  }

  func testLargeTextTakesTheMoveListsRoom() throws {
    let usual = try XCTUnwrap(layout(393, 759).frames[.status(.bottom)])
    let large = layout(393, 759, textScale: 2).frames
    XCTAssertNil(large[.moves])
    XCTAssertGreaterThan(try XCTUnwrap(large[.status(.bottom)]).height, 1.5 * usual.height)
  }

  func testTheEmptyWindowOfAFirstPassGivesRealFrames() {
    let frames = layout(0, 0, faceToFace: true, boxes: .always).avoiding(keyboardTop: 0).frames
    for frame in frames.values {
      XCTAssert(frame.minX.isFinite && frame.minY.isFinite, "\(frame)")
      XCTAssert(frame.size.width >= 0 && frame.size.height >= 0, "\(frame)")
    }
  }

  func testALiveBoardLeavesItsRowsRoom() {
    for size in Self.sizes {
      let split = SplitLayout(size: size)
      let bounds = CGRect(origin: .zero, size: size)
      XCTAssert(bounds.contains(split.board) && bounds.contains(split.rows), "\(size)")
      XCTAssertFalse(split.board.insetBy(dx: 0.01, dy: 0.01).intersects(split.rows), "\(size)")
      XCTAssert(split.rows.width >= 280 && split.rows.height >= 200, "\(size)")
      XCTAssertGreaterThanOrEqual(split.board.width, 200, "\(size)")
    }
  }

  func testAFullRowDropsSpareToolsLastFirstAndKeepsTheRestTappable() {
    func control(_ label: String) -> Control {
      Control(
        label: label, detail: nil, glyph: nil, token: nil, emphasis: .plain, enabled: true,
        spare: label.hasSuffix("?"), action: Action(key: label))
    }
    let desk = Desk(
      status: Status(headline: nil, text: "", tone: .calm), prompts: ["go", "again?"].map(control),
      tools: ["a", "b?", "c?", "d", "menu"].map(control))
    for (width, kept) in [(264, "a d menu"), (308, "a b? d menu"), (428, "a b? c? d menu")] {
      let fit = ToolFit(desk: desk, size: CGSize(width: width, height: 50))
      XCTAssertEqual(fit.prompts.map(\.label), ["go"])
      XCTAssertEqual(fit.tools.map(\.label).joined(separator: " "), kept)
      XCTAssertGreaterThanOrEqual(fit.toolWidth, touchTarget)
      XCTAssertGreaterThan(CGFloat(width) - fit.toolWidth * CGFloat(fit.tools.count), 120)
    }
    XCTAssertEqual(ToolFit(sparePromptsOf: desk).prompts.map(\.label), ["again?"])
  }

  func testChipsWrapEvenly() {
    XCTAssertEqual(chipRows(count: 5, atMost: 2), [[0, 1, 2], [3, 4]])
    XCTAssertEqual(chipRows(count: 2, atMost: 3), [[0], [1]])
    XCTAssertEqual(chipRows(count: 0, atMost: 0), [])
  }
}
