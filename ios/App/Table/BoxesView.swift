import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// The From and To boxes, with the reason for a refusal under them.
@MainActor
struct BoxesView: View {
  private enum Box: Hashable {
    case from, to
  }

  @Bindable private var model: AppModel
  private let entry: Entry
  private let rowHeight: CGFloat
  @FocusState private var focus: Box?
  @Environment(\.theme) private var theme

  init(model: AppModel, entry: Entry, height: CGFloat) {
    _model = Bindable(wrappedValue: model)
    self.entry = entry
    rowHeight = max(height * 0.55, touchTarget)
  }

  var body: some View {
    VStack(spacing: 0) {
      HStack(spacing: 6) {
        box(entry.fromLabel, text: $model.fromBox, is: .from)
          .submitLabel(.next)
          .onSubmit { focus = .to }
        box(entry.toLabel, text: $model.toBox, is: .to)
          .submitLabel(.go)
          .onSubmit { submit(thenFocus: .from) }
        button
      }
      .font(.system(size: rowHeight * 0.39))
      Text(verbatim: entry.refusal ?? "")
        .font(.system(size: rowHeight * 0.3, weight: .medium))
        .minimumScaleFactor(0.6)
        .ink(theme.scheme.error)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
        .accessibilityHidden(entry.refusal == nil)
    }
    // Over the keyboard it may stand in front of the board.
    .plate(theme.scheme.background, radius: 0)
  }

  private func box(_ label: String, text: Binding<String>, is box: Box) -> some View {
    TextField(label, text: text)
      .focused($focus, equals: box)
      .keyboardType(.asciiCapable)
      .textInputAutocapitalization(.never)
      .autocorrectionDisabled(true)
      .multilineTextAlignment(.center)
      .ink(theme.scheme.onSurface)
      .frame(height: rowHeight)
      .plate(theme.scheme.surfaceContainerHighest)
      // A text field takes taps only on its line of text.
      .onTapGesture { focus = box }
      .accessibilityLabel(Text(verbatim: label))
  }

  private var button: some View {
    let colours = theme.colours(of: Emphasis.plain)
    return Button {
      submit(thenFocus: nil)
    } label: {
      Text(verbatim: entry.submitLabel)
        .fontWeight(.semibold)
        .lineLimit(1)
        .minimumScaleFactor(0.5)
        .ink(colours.text)
        .frame(maxWidth: .infinity, minHeight: rowHeight)
        .plate(colours.fill)
    }
    .buttonStyle(.plain)
  }

  /// Return keeps the keyboard for the next move, and the button puts it away.
  private func submit(thenFocus next: Box?) {
    model.submitBoxes()
    focus = next
  }
}
