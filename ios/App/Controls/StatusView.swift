import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// A status in its tone's colours, with its headline in bold.
@MainActor
struct StatusView: View {
  let status: Status
  @Environment(\.theme) private var theme

  var body: some View {
    let colours = theme.colours(of: status.tone)
    words
      .multilineTextAlignment(.center)
      .ink(colours.text)
      .padding(.horizontal, 8)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .plate(colours.fill, radius: 10)
      .accessibilityIdentifier("status")
  }

  private var words: Text {
    guard let headline = status.headline else { return Text(verbatim: status.text) }
    return Text(verbatim: headline).bold() + Text(verbatim: "  " + status.text)
  }
}
