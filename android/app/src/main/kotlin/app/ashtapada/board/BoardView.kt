package app.ashtapada.board

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.PointerIcon
import androidx.compose.ui.input.pointer.pointerHoverIcon
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.testTag
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import app.ashtapada.LocalModel
import app.ashtapada.art.LocalPalette
import uniffi.ashtapada_session.Board
import uniffi.ashtapada_session.Cell
import uniffi.ashtapada_session.Control
import uniffi.ashtapada_session.Event

/** The squares along one side of a board. */
internal const val FILES = 8

/** The top left corner of a cell, in squares. */
internal fun cornerOf(cell: Int) = Offset((cell % FILES).toFloat(), (cell / FILES).toFloat())

/** A board to play on, `side` wide with its frame. */
@Composable
internal fun LiveBoard(board: Board, side: Dp, frame: Dp, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    // A dragged piece may leave the board, and must pass over its neighbours.
    Framed(side, frame, modifier.zIndex(1f)) {
        Box(
            Modifier.fillMaxSize().testTag(BOARD_TAG).reportPointers(model).reportKeys(model).semantics {
                paneTitle = board.spoken
                isTraversalGroup = true
            },
        ) {
            Squares(board)
            DropOutline { model.lifted?.over }
            Pieces(board.pieces) { model.lifted }
            Overlay(board)
            Cells(board.cells, board.actions)
        }
    }
}

/** A board that is only looked at. */
@Composable
internal fun Diagram(board: Board, side: Dp) {
    val image = Modifier.semantics {
        contentDescription = board.spoken
        role = Role.Image
    }
    Framed(side, 4.dp, image) {
        Squares(board)
        Pieces(board.pieces) { null }
        Overlay(board)
    }
}

internal const val BOARD_TAG = "board"

@Composable
private fun Framed(side: Dp, frame: Dp, modifier: Modifier, content: @Composable () -> Unit) {
    val colour = Color(LocalPalette.current.board.frame)
    // Squares of a whole number of pixels have sharp edges. The frame takes up what is left.
    val squares = with(LocalDensity.current) { ((side - frame * 2).roundToPx() / FILES * FILES).toDp() }
    CompositionLocalProvider(LocalLayoutDirection provides LayoutDirection.Ltr) {
        Box(modifier.size(side).background(colour, RoundedCornerShape(frame * 1.5f)), Alignment.Center) {
            Box(Modifier.size(squares)) { content() }
        }
    }
}

/** A screen reader sees nothing inside a canvas, so each square is also an element of its own. */
@Composable
private fun Cells(cells: List<Cell>, actions: List<Control>) {
    Column(Modifier.fillMaxSize()) {
        for (row in 0 until FILES) {
            Row(Modifier.weight(1f)) {
                for (index in row * FILES until (row + 1) * FILES) {
                    CellElement(index, cells[index], actions, Modifier.weight(1f).fillMaxHeight())
                }
            }
        }
    }
}

@Composable
private fun CellElement(index: Int, cell: Cell, actions: List<Control>, modifier: Modifier) {
    val model = LocalModel.current
    // Android keeps Back off only 200 dp of each edge, so it is spent where a drag can start.
    val startsDragAtEdge = cell.pickable && (index % FILES == 0 || index % FILES == FILES - 1)
    Spacer(
        modifier
            .then(if (startsDragAtEdge) Modifier.systemGestureExclusion() else Modifier)
            .pointerHoverIcon(if (cell.pickable) PointerIcon.Hand else PointerIcon.Default)
            .semantics {
                contentDescription = cell.spoken
                testTag = CELL_TAG
                onClick {
                    model.send(Event.CellTapped(index))
                    true
                }
                customActions = actions.map { control ->
                    CustomAccessibilityAction(control.label) {
                        model.choose(control.action)
                        true
                    }
                }
            },
    )
}

internal const val CELL_TAG = "cell"
