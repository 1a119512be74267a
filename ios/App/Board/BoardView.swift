import AshtapadaCore
import AshtapadaKit
import SwiftUI

/// A board that takes touches, keys and VoiceOver.
@MainActor
struct LiveBoardView: View {
  let model: AppModel
  let board: Board

  var body: some View {
    BoardView(board: board, lifted: model.lifted)
      .overlay { BoardInput(model: model, board: board) }
  }
}

/// The picture of a board, in layers: squares, pieces, then arrows and the cursor.
@MainActor
struct BoardView: View {
  let board: Board
  var lifted: Lifted?
  @Environment(\.theme) private var theme
  @Environment(\.accessibilityReduceMotion) private var reduceMotion

  var body: some View {
    GeometryReader { proxy in
      let painter = BoardPainter(board, size: proxy.size, theme: theme)
      ZStack {
        Picture(paints: painter.ground)
        pieces(on: BoardGeometry(proxy.size))
        Picture(paints: painter.overlay(droppingOn: lifted?.over))
      }
    }
    .aspectRatio(1, contentMode: .fit)
    // A board is never mirrored.
    .environment(\.layoutDirection, .leftToRight)
  }

  /// A dragged piece stays the same view, so on release it settles from where the hand left it.
  private func pieces(on geometry: BoardGeometry) -> some View {
    let motion: Animation? = reduceMotion ? nil : .easeInOut(duration: 0.2)
    return ZStack {
      ForEach(board.pieces, id: \.id) { piece in
        let isLifted = piece.id == lifted?.piece
        TokenView(token: piece.token, side: geometry.square)
          .turned(piece.turned)
          .scaleEffect(isLifted ? 1.25 : 1)
          .position(geometry.centre(of: piece, lifted: lifted))
          .zIndex(isLifted ? 1 : 0)
      }
    }
    .animation(motion, value: board.pieces)
    .animation(lifted == nil ? motion : nil, value: lifted == nil)
  }
}
