import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// The moves in a White and a Black column, scrolled to the one that the board shows.
@MainActor
struct MoveListView: View {
  let model: AppModel
  let route: Route
  let list: MoveList
  @Environment(\.theme) private var theme

  var body: some View {
    VStack(spacing: 0) {
      columns(number: "") {
        heading(list.white)
        heading(list.black)
      }
      .padding(.top, 4)
      if list.count == 0 {
        Text(verbatim: list.empty)
          .font(.footnote)
          .multilineTextAlignment(.center)
          .ink(theme.scheme.onSurfaceVariant)
          .frame(maxWidth: .infinity, maxHeight: .infinity)
      } else {
        rows
      }
    }
    .padding(.horizontal, 8)
    .plate(theme.scheme.surfaceContainer)
  }

  private var rows: some View {
    ScrollViewReader { scroller in
      ScrollView {
        LazyVStack(spacing: 0) {
          ForEach(0..<Int(list.count), id: \.self) { row(at: $0) }
        }
      }
      .onChange(of: list.current, initial: true) { _, current in
        if let current { scroller.scrollTo(Int(current)) }
      }
    }
  }

  private func row(at index: Int) -> some View {
    let row = model.moveRow(index, of: route, revision: list.revision)
    return columns(number: row?.number ?? "") {
      cell(row?.white)
      cell(row?.black)
    }
  }

  private func columns<Cells: View>(number: String, @ViewBuilder cells: () -> Cells) -> some View {
    HStack(spacing: 4) {
      Text(verbatim: number)
        .font(.footnote.monospacedDigit())
        .ink(theme.scheme.onSurfaceVariant)
        .frame(width: 44, alignment: .trailing)
        .accessibilityHidden(number.isEmpty)
      cells()
    }
    .lineLimit(1)
    .minimumScaleFactor(0.4)
  }

  private func heading(_ text: String) -> some View {
    Text(verbatim: text)
      .font(.footnote.weight(.semibold))
      .ink(theme.scheme.onSurfaceVariant)
      .frame(maxWidth: .infinity)
  }

  @ViewBuilder
  private func cell(_ move: MoveCell?) -> some View {
    if let move {
      Button {
        model.choose(move.action)
      } label: {
        Text(verbatim: move.text)
          .fontWeight(move.current ? .bold : .regular)
          .ink(move.current ? theme.scheme.onPrimaryContainer : theme.scheme.onSurface)
          .frame(maxWidth: .infinity, minHeight: touchTarget)
          .plate(move.current ? theme.scheme.primaryContainer : 0, radius: 8)
      }
      .buttonStyle(.plain)
      .accessibilityLabel(Text(verbatim: move.spoken))
      .accessibilityAddTraits(move.current ? .isSelected : [])
    } else {
      Color.clear.frame(height: touchTarget)
    }
  }
}
