import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// A desk's row of prompts and tools.
@MainActor
struct ToolsView: View {
  let model: AppModel
  let fit: ToolFit
  @Environment(\.theme) private var theme

  var body: some View {
    HStack(spacing: 0) {
      ForEach(Array(fit.prompts.enumerated()), id: \.offset) { prompt($0.element) }
      ForEach(Array(fit.tools.enumerated()), id: \.offset) { tool($0.element) }
    }
  }

  private func prompt(_ control: Control) -> some View {
    let colours = theme.colours(of: control.emphasis)
    return ControlButton(control, model: model) {
      Text(verbatim: control.label)
        .font(.headline)
        .multilineTextAlignment(.center)
        .lineLimit(2)
        .minimumScaleFactor(0.3)
        .ink(colours.text)
        .padding(.horizontal, 6)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .plate(colours.fill)
        .padding(2)
    }
  }

  private func tool(_ control: Control) -> some View {
    let colour =
      control.emphasis == .primary ? theme.scheme.onPrimaryContainer : theme.scheme.onSurface
    return ControlButton(control, model: model) {
      VStack(spacing: 0) {
        ControlPicture(control: control, colour: colour)
        if let size = fit.captionSize {
          Text(verbatim: control.label)
            .font(.system(size: size, weight: .medium))
            .multilineTextAlignment(.center)
            .lineLimit(2)
            .minimumScaleFactor(0.8)
            .frame(height: size * 2.4, alignment: .top)
            .ink(colour)
        }
      }
      .frame(width: fit.toolWidth)
      .plate(control.emphasis == .primary ? theme.scheme.primaryContainer : 0, radius: 8)
    }
  }
}
