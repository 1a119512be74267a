package app.ashtapada.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.graphics.drawscope.rotateRad
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import app.ashtapada.art.LocalArt
import app.ashtapada.art.LocalPalette
import app.ashtapada.art.Picture
import uniffi.ashtapada_art.BoardColours
import uniffi.ashtapada_session.Arrow
import uniffi.ashtapada_session.Board
import uniffi.ashtapada_session.Cell
import uniffi.ashtapada_session.CellMark
import kotlin.math.atan2

/** All that lies under the pieces: squares, grid, washes, coordinates, dots and rings. */
@Composable
internal fun Squares(board: Board) {
    val colours = LocalPalette.current.board
    val marks = LocalArt.current.marks
    val measurer = rememberTextMeasurer(cacheSize = 2 * FILES)
    Spacer(
        Modifier.fillMaxSize().graphicsLayer().drawWithCache {
            val side = size.width / FILES
            val cross = Picture(marks.cross, side)
            val targets = marks.targets.mapValues { Picture(it.value, side) }
            val style = TextStyle(
                color = Color(colours.coordinates),
                fontSize = (side * 0.19f).coerceIn(9.dp.toPx(), 15.dp.toPx()).toSp(),
                fontWeight = FontWeight.Medium,
            )
            val files = board.files.map { measurer.measure(it, style) }
            val ranks = board.ranks.map { measurer.measure(it, style) }
            onDrawBehind {
                drawRect(Color(if (board.checkered) colours.lightSquare else colours.plainSquare))
                eachCell(board) { cell ->
                    if (cell.dark) drawRect(Color(colours.darkSquare), size = Size(side, side))
                    if (cell.cross) with(cross) { paint { Color(colours.grid) } }
                    cell.mark?.let { drawRect(colours.wash(it), size = Size(side, side)) }
                }
                if (!board.checkered) drawGrid(Color(colours.grid))
                val twice = board.readFromBothSeats
                drawCoordinates(files, ranks, twice)
                if (twice) rotate(180f) { drawCoordinates(files.asReversed(), ranks.asReversed(), twice) }
                eachCell(board) { cell ->
                    cell.target?.let { with(targets.getValue(it)) { paint { Color(colours.target) } } }
                }
            }
        },
    )
}

/** Outlines the square that a dragged piece would be dropped on. */
@Composable
internal fun DropOutline(cell: () -> Int?) {
    val colour = Color(LocalPalette.current.board.target)
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        val side = size.width / FILES
        val pen = side / 16
        val corner = cornerOf(cell() ?: return@Canvas) * side + Offset(pen / 2, pen / 2)
        drawRect(colour, corner, Size(side - pen, side - pen), style = Stroke(pen))
    }
}

/** All that lies over the pieces: arrows and the keyboard's cursor. */
@Composable
internal fun Overlay(board: Board) {
    val colours = LocalPalette.current.board
    val focus = LocalArt.current.marks.focus
    Canvas(Modifier.fillMaxSize()) {
        for (arrow in board.arrows) drawArrow(arrow, Color(if (arrow.warning) colours.threatArrow else colours.arrow))
        board.cursor?.let { cursor ->
            inCell(cursor) { with(Picture(focus, size.width / FILES)) { paint { Color(colours.focus) } } }
        }
    }
}

private fun BoardColours.wash(mark: CellMark) = Color(
    when (mark) {
        CellMark.LAST_MOVE -> lastMove
        CellMark.PICKED -> picked
        CellMark.CHECK -> check
        CellMark.CULPRIT -> culprit
        CellMark.HINT -> hint
        CellMark.THREAT -> threat
    },
)

private inline fun DrawScope.inCell(index: Int, draw: DrawScope.() -> Unit) {
    val corner = cornerOf(index) * (size.width / FILES)
    translate(corner.x, corner.y, draw)
}

private inline fun DrawScope.eachCell(board: Board, draw: DrawScope.(Cell) -> Unit) =
    board.cells.forEachIndexed { index, cell -> inCell(index) { draw(cell) } }

private fun DrawScope.drawGrid(colour: Color) {
    val pen = 1.dp.toPx()
    for (line in 0..FILES) {
        val at = (line * size.width / FILES).coerceIn(pen / 2, size.width - pen / 2)
        drawLine(colour, Offset(at, 0f), Offset(at, size.height), pen)
        drawLine(colour, Offset(0f, at), Offset(size.width, at), pen)
    }
}

/** Letters go in the bottom row's lower right corners and numbers in the left column's upper left ones. */
private fun DrawScope.drawCoordinates(files: List<TextLayoutResult>, ranks: List<TextLayoutResult>, twice: Boolean) {
    val side = size.width / FILES
    val margin = side / 24
    files.forEachIndexed { column, letter ->
        val corner = Offset((column + 1) * side - margin - letter.size.width, size.height - letter.size.height)
        drawText(letter, topLeft = corner)
    }
    ranks.forEachIndexed { row, number ->
        // In the corner, the number would stand on the other seat's letter.
        val yielded = if (twice && row == 0) number.size.height else 0
        drawText(number, topLeft = Offset(margin, row * side + yielded))
    }
}

/** One outline, so that a translucent arrow is no darker where its head meets its shaft. */
private fun DrawScope.drawArrow(arrow: Arrow, colour: Color) {
    val side = size.width / FILES
    val tail = (cornerOf(arrow.from) + Offset(0.5f, 0.5f)) * side
    val way = (cornerOf(arrow.to) - cornerOf(arrow.from)) * side
    val start = side * 0.25f
    val tip = way.getDistance() - side * 0.05f
    val neck = tip - side * 0.4f
    val shaft = side * 0.085f
    val head = side * 0.25f
    val outline = Path().apply {
        moveTo(start, -shaft)
        lineTo(neck, -shaft)
        lineTo(neck, -head)
        lineTo(tip, 0f)
        lineTo(neck, head)
        lineTo(neck, shaft)
        lineTo(start, shaft)
        close()
    }
    translate(tail.x, tail.y) { rotateRad(atan2(way.y, way.x), Offset.Zero) { drawPath(outline, colour) } }
}
