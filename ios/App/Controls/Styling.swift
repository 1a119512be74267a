import AshtapadaKit
import SwiftUI

private struct ThemeKey: EnvironmentKey {
  static let defaultValue = Theme.light
}

extension EnvironmentValues {
  var theme: Theme {
    get { self[ThemeKey.self] }
    set { self[ThemeKey.self] = newValue }
  }
}

extension Color {
  /// One of the palette's colours.
  init(packed: Int32) {
    let colour = Colour(packed)
    self.init(red: colour.red, green: colour.green, blue: colour.blue, opacity: colour.opacity)
  }
}

@MainActor
extension View {
  /// Colours its text.
  func ink(_ colour: Int32) -> some View {
    foregroundStyle(Color(packed: colour))
  }

  /// Sets it on a rounded plate, all of which takes taps.
  func plate(_ colour: Int32, radius: CGFloat = 12) -> some View {
    background(Color(packed: colour), in: RoundedRectangle(cornerRadius: radius))
      .contentShape(Rectangle())
  }

  /// Turns it to face the player across the table.
  func turned(_ turned: Bool) -> some View {
    rotationEffect(.degrees(turned ? 180 : 0))
  }

  /// Gives it exactly `rect` within its parent.
  func placed(in rect: CGRect) -> some View {
    frame(width: rect.width, height: rect.height).position(rect.centre)
  }

  /// Makes it one element to VoiceOver, whatever it holds.
  func spoken(_ label: String) -> some View {
    accessibilityElement(children: .ignore).accessibilityLabel(Text(verbatim: label))
  }

  /// Lets its text wrap to any height.
  func wrapping() -> some View {
    fixedSize(horizontal: false, vertical: true)
  }
}
