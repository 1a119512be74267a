@_exported import Foundation

/// https://developer.apple.com/documentation/xctest/xctestcase
open class XCTestCase: NSObject {
  /// https://developer.apple.com/documentation/xctest/xctestcase/continueafterfailure
  open var continueAfterFailure = true
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// https://developer.apple.com/documentation/xctest/xctasserttrue(_:_:file:line:)
public func XCTAssertTrue(_ expression: @autoclosure () throws -> Bool) {}

/// https://developer.apple.com/documentation/xcuiautomation/xcuielement
@MainActor
open class XCUIElement: NSObject {
  /// https://developer.apple.com/documentation/xcuiautomation/xcuielement/elementtype
  public enum ElementType { case any }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielementattributes/label
  open var label: String { "" }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielementtypequeryprovider/buttons
  open var buttons: XCUIElementQuery { fatalError() }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielementtypequeryprovider/statictexts
  open var staticTexts: XCUIElementQuery { fatalError() }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielementtypequeryprovider/firstmatch
  open var firstMatch: XCUIElement { self }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielement/descendants(matching:)
  open func descendants(matching type: ElementType) -> XCUIElementQuery { fatalError() }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielement/waitforexistence(timeout:)
  open func waitForExistence(timeout: TimeInterval) -> Bool { false }

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielement/tap()
  open func tap() {}

  /// https://developer.apple.com/documentation/xcuiautomation/xcuielement/press(forduration:thendragto:)
  open func press(forDuration duration: TimeInterval, thenDragTo otherElement: XCUIElement) {}
}

/// https://developer.apple.com/documentation/xcuiautomation/xcuielementquery
@MainActor
open class XCUIElementQuery: NSObject {
  /// https://developer.apple.com/documentation/xcuiautomation/xcuielementquery/subscript(_:)
  open subscript(key: String) -> XCUIElement { fatalError() }
}

/// https://developer.apple.com/documentation/xcuiautomation/xcuiapplication
@MainActor
open class XCUIApplication: XCUIElement {
  /// https://developer.apple.com/documentation/xcuiautomation/xcuiapplication/launchenvironment
  open var launchEnvironment: [String: String] = [:]

  /// https://developer.apple.com/documentation/xcuiautomation/xcuiapplication/launch()
  open func launch() {}

  /// https://developer.apple.com/documentation/xcuiautomation/xcuiapplication/terminate()
  open func terminate() {}
}
