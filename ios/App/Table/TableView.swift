import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// The game screen. `TableLayout` gives every part its frame.
@MainActor
struct TableView: View {
  let model: AppModel
  let route: Route
  let page: BoardPage
  @ScaledMetric(relativeTo: .body) private var textPercent: CGFloat = 100

  init(model: AppModel, route: Route, page: BoardPage) {
    self.model = model
    self.route = route
    self.page = page
  }

  private var textScale: CGFloat { textPercent / 100 }

  var body: some View {
    // The outer reader ends at the soft keyboard, and the inner one goes on underneath it.
    GeometryReader { uncovered in
      GeometryReader { window in
        let layout = TableLayout(size: window.size, needs: .init(page), textScale: textScale)
        let insets = uncovered.safeAreaInsets
        let height: CGFloat = uncovered.size.height + insets.top + insets.bottom
        parts(at: layout.avoiding(keyboardTop: uncovered.size.height).frames)
          .defersSystemGestures(on: layout.playsAtEdges ? .vertical : [])
          .statusBarHidden(TableLayout.hidesStatusBar(windowHeight: height))
      }
      .ignoresSafeArea(.keyboard)
    }
    .accessibilityElement(children: .contain)
    .accessibilityAction(.escape) { model.goBack() }
    .navigationTitle(Text(verbatim: page.title))
    // Without its Back button a page cannot be swiped away.
    .navigationBarBackButtonHidden(true)
    .toolbar(.hidden, for: .navigationBar)
  }

  private func parts(at frames: [TablePart: CGRect]) -> some View {
    ZStack {
      if let frame = frames[.timers] {
        TimersView(page: page, height: frame.height, textScale: textScale).placed(in: frame)
      }
      seat(page.top, at: .top, frames: frames)
      seat(page.bottom, at: .bottom, frames: frames)
      if let frame = frames[.moves] {
        MoveListView(model: model, route: route, list: page.moves)
          .padding(.vertical, 3)
          .placed(in: frame)
      }
      // After the panels, so that a lifted piece passes over them.
      if let frame = frames[.board] {
        LiveBoardView(model: model, board: page.board).placed(in: frame)
      }
      if let frame = frames[.boxes], let entry = page.entry {
        BoxesView(model: model, entry: entry, height: frame.height).placed(in: frame)
      }
    }
  }

  @ViewBuilder
  private func seat(_ panel: Panel, at end: TablePart.End, frames: [TablePart: CGRect]) -> some View
  {
    if let frame = frames[.panel(end)] {
      PanelView(panel: panel, fit: PanelFit(size: frame.size, textScale: textScale))
        .turned(panel.turned)
        .placed(in: frame)
    }
    if let desk = panel.desk, let frame = frames[.status(end)] {
      StatusView(status: desk.status)
        .font(.system(size: 16 * textScale))
        .minimumScaleFactor(0.6 / max(textScale, 1))
        .padding(.vertical, 1)
        .turned(panel.turned)
        .placed(in: frame)
    }
    if let desk = panel.desk, let frame = frames[.controls(end)] {
      ToolsView(model: model, fit: ToolFit(desk: desk, size: frame.size))
        .turned(panel.turned)
        .placed(in: frame)
    }
    if let desk = panel.desk, let frame = frames[.sparePrompts(end)] {
      ToolsView(model: model, fit: ToolFit(sparePromptsOf: desk))
        .turned(panel.turned)
        .placed(in: frame)
    }
  }
}

/// The round's name, where it fits, and its timers.
@MainActor
struct TimersView: View {
  let page: BoardPage
  let height: CGFloat
  let textScale: CGFloat
  @Environment(\.theme) private var theme

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 12) {
        Text(verbatim: page.title).fontWeight(.semibold).accessibilityAddTraits(.isHeader)
        Spacer(minLength: 0)
        timers
      }
      HStack(spacing: 12) { timers }.minimumScaleFactor(0.5)
    }
    .font(.system(size: min(13 * textScale, height * 0.66)).monospacedDigit())
    .lineLimit(1)
    .ink(theme.scheme.onSurfaceVariant)
    .padding(.horizontal, 6)
  }

  private var timers: some View {
    ForEach(Array(page.timers.enumerated()), id: \.offset) { timer in
      HStack(spacing: 4) {
        Text(verbatim: timer.element.label)
        Text(verbatim: timer.element.text).fontWeight(.semibold)
      }
      .spoken(timer.element.spoken)
      .accessibilityAddTraits(.updatesFrequently)
    }
  }
}
