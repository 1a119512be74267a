package app.ashtapada.table

import app.ashtapada.TABLET_DP
import uniffi.ashtapada_session.Entry

/**
 * The game screen's measurements, in dp. They follow from the window and from who is playing, never from what the
 * status or the buttons say, which is why the board holds still.
 *
 * Everything but the board forms one column. The board is either inside it or beside it.
 */
internal data class Plan(
    val board: Float,
    val frame: Float,
    val beside: Boolean,
    val column: Column,
    val showsEntry: Boolean,
    val showsMoves: Boolean,
    /** The height of each status line, with whatever is left over for it. */
    val status: Float,
) {
    /** Whether a further row of buttons can be had from the move list or the status, and so not from the board. */
    val showsSparePrompts = showsMoves || status >= maxOf(column.status, RESULT_HEIGHT) + column.toolRow

    /** The height of one seat's panel and desk. */
    val endHeight = column.end + status - column.status + if (showsEntry) column.entry else 0f

    /** The column at its least height. A `tight` one has panels of one line and tools without labels. */
    data class Column(val width: Float, val faceToFace: Boolean, val tight: Boolean, val textScale: Float) {
        val margin = if (tight) 0f else 8f
        val gap = if (tight) 0f else 6f

        /** Whether the status stands beside the tools rather than above them. */
        val wide = width >= 2 * TOOLS_WIDTH + 64
        val toolRows = if (width - 2 * margin < TOOLS_WIDTH) 2 else 1
        val toolRow = if (tight) 48f else 40 + 14 * textScale
        val entry = 32 + 20 * textScale
        val header = if (faceToFace) 0f else (if (tight) 18f else 8 + 20 * textScale)
        val panel = if (tight) (if (faceToFace) 20f else 28f) else 14 + 38 * textScale
        val status = if (tight) (if (faceToFace) 20f else 42f) else 20 + 32 * textScale
        val desks = if (faceToFace) 2 else 1
        private val desk = if (wide) maxOf(status, toolRow) else status + toolRows * toolRow
        val end = panel + 2 * gap + desk
        val height = header + 2 * (panel + 2 * gap) + desks * desk

        /** With room for the From and To boxes. Face to face the halves are equal, so both grow. */
        val heightWithEntry = height + desks * entry
    }
}

/** What a round's result needs to be read whole in a narrow column. */
private const val RESULT_HEIGHT = 42f

/** Six tools, which is the most that cannot be left out. */
private const val TOOLS_WIDTH = 6 * 48f

/** Four tools, or a status line that can still be read. */
private const val LEAST_COLUMN = 208f
private const val WIDEST_COLUMN = 480f

/** Gives the board all that the column can spare, and then the column the most comfort that fits. */
internal fun plan(width: Float, height: Float, fontScale: Float, faceToFace: Boolean, entry: Entry?): Plan {
    // The system's bars have been taken off already.
    val tablet = minOf(width, height) >= TABLET_DP - 80
    val wantedScale = if (tablet) maxOf(fontScale, 1.15f) else fontScale
    val entryRequired = entry?.onlyIfRoom == false

    fun Plan.Column.need() = if (entryRequired) heightWithEntry else this.height

    /** The columns of one width, from the most comfortable to the least. */
    fun columns(columnWidth: Float): List<Plan.Column> {
        val scales = generateSequence(wantedScale) { it - 0.1f }.takeWhile { it > 1f } + minOf(wantedScale, 1f)
        val roomy = scales.map { Plan.Column(columnWidth, faceToFace, tight = false, it) }.toList()
        return roomy + Plan.Column(columnWidth, faceToFace, tight = true, minOf(wantedScale, 1f))
    }

    val margin = if (tablet) 12f else 0f
    val stacked = columns(width).let { if (tablet) it.first() else it.last() }
    val boardInside = minOf(width - 2 * margin, height - stacked.need())
    val boardBeside = minOf(height, width - if (tablet) TOOLS_WIDTH + 32 else LEAST_COLUMN) - 2 * margin
    val beside = boardBeside > boardInside
    val board = maxOf(boardInside, boardBeside, 0f)

    val room = if (beside) height - 2 * margin else height - board
    val columnWidth = when {
        beside -> minOf(width - board - 2 * margin, WIDEST_COLUMN)
        else -> minOf(width, maxOf(board + 16, WIDEST_COLUMN))
    }
    val column = columns(columnWidth).let { all -> all.firstOrNull { it.need() <= room + 0.5f } ?: all.last() }

    val showsEntry = entry != null && (entryRequired || column.heightWithEntry <= room)
    val spare = (room - if (showsEntry) column.heightWithEntry else column.height).coerceAtLeast(0f)
    // A heading and two rows. Face to face, a list above or below the board would push it off centre.
    val showsMoves = spare >= 72 + 48 * fontScale && (beside || !faceToFace)
    val status = column.status + if (showsMoves) (if (spare > 240) 24f else 0f) else spare / column.desks
    return Plan(board, if (tablet) 8f else 0f, beside, column, showsEntry, showsMoves, status)
}
