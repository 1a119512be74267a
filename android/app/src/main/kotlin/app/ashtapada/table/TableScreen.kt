package app.ashtapada.table

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.movableContentOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import app.ashtapada.board.LiveBoard
import app.ashtapada.controls.FittedText
import app.ashtapada.controls.StatusCard
import app.ashtapada.controls.TextScaled
import app.ashtapada.controls.facing
import uniffi.ashtapada_session.Board
import uniffi.ashtapada_session.BoardPage
import uniffi.ashtapada_session.Panel
import uniffi.ashtapada_session.Route
import uniffi.ashtapada_session.Seat
import uniffi.ashtapada_session.Status
import uniffi.ashtapada_session.Stopwatch

/** The game screen: a board between two seats. It never scrolls. */
@Composable
internal fun TableScreen(route: Route, page: BoardPage) {
    val lift = remember { KeyboardLift() }
    val insets = WindowInsets.systemBars.union(WindowInsets.displayCutout)
    val fontScale = LocalDensity.current.fontScale
    BoxWithConstraints(
        Modifier.fillMaxSize().liftedOverKeyboard(lift).windowInsetsPadding(insets),
        Alignment.Center,
    ) {
        val plan = plan(maxWidth.value, maxHeight.value, fontScale, page.top.desk != null, page.entry)
        // The board is the same element whichever way the window is turned, so it keeps its focus.
        val board = remember {
            movableContentOf { shown: Board, by: Plan -> LiveBoard(shown, by.board.dp, by.frame.dp) }
        }
        if (plan.beside) {
            Row(verticalAlignment = Alignment.CenterVertically) {
                board(page.board, plan)
                Seats(route, page, plan, lift, Modifier.padding(vertical = plan.frame.dp))
            }
        } else {
            Seats(route, page, plan, lift, Modifier) { board(page.board, plan) }
        }
    }
}

/** Purple's end of the table, what lies between, and Orange's end. */
@Composable
private fun Seats(
    route: Route,
    page: BoardPage,
    plan: Plan,
    lift: KeyboardLift,
    modifier: Modifier,
    board: @Composable () -> Unit = {},
) {
    val column = plan.column
    val margin = Modifier.width(column.width.dp).padding(horizontal = column.margin.dp)
    val entry = page.entry?.takeIf { plan.showsEntry }
    val moves: @Composable (Modifier) -> Unit = { MoveTable(route, page.moves, it.padding(bottom = column.gap.dp)) }
    val spareRow = if (page.bottom.desk?.prompts.orEmpty().any { it.spare }) column.toolRow else 0f
    val endBesideMoves = margin.height((plan.endHeight + spareRow).dp)
    Column(modifier.fillMaxHeight(), horizontalAlignment = Alignment.CenterHorizontally) {
        if (column.faceToFace) {
            // Both ends are as tall as Orange's is with its boxes, so the board lies midway between the players.
            val end = if (plan.showsMoves) endBesideMoves else margin.weight(1f)
            SeatEnd(page.top, page.timers, plan, end)
            board()
            if (plan.showsMoves) moves(margin.weight(1f).padding(top = column.gap.dp))
            SeatEnd(page.bottom, page.timers, plan, end) { entry?.let { EntryRow(it, column, lift) } }
        } else {
            TextScaled(column.textScale) { Header(page.title, page.timers, margin.height(column.header.dp)) }
            PanelView(page.top, emptyList(), column, margin.facing(page.top.turned))
            board()
            if (plan.beside && plan.showsMoves) moves(margin.weight(1f))
            val movesBelow = plan.showsMoves && !plan.beside
            val end = if (plan.beside && plan.showsMoves) endBesideMoves else margin.weight(1f)
            SeatEnd(page.bottom, emptyList(), plan, end, filled = movesBelow) {
                entry?.let { EntryRow(it, column, lift) }
                if (movesBelow) moves(Modifier.weight(1f).padding(top = 2.dp))
            }
        }
    }
}

/** One seat's panel, status and tools. `extras` go under the status, and take the spare room if `filled`. */
@Composable
private fun SeatEnd(
    panel: Panel,
    timers: List<Stopwatch>,
    plan: Plan,
    modifier: Modifier,
    filled: Boolean = false,
    extras: @Composable ColumnScope.() -> Unit = {},
) {
    val column = plan.column
    val desk = panel.desk
    // The panel is always next to the board, and the tools at the edge of the window.
    val order = if (panel.seat == Seat.PURPLE && !panel.turned) Upwards else Arrangement.Top
    Column(modifier.facing(panel.turned).semantics { isTraversalGroup = true }, order) {
        // On the smallest screens a long status borrows the panel's line, though never from a running clock.
        val needed = (desk?.status?.text?.length ?: 0) * CHARACTER_AREA
        val crowded = column.tight && panel.clock == null && needed > column.width * plan.status
        if (!crowded) PanelView(panel, timers, column, Modifier)
        if (desk == null) return@Column
        val room = if (filled) Modifier.height(plan.status.dp) else Modifier.weight(1f)
        val spare = desk.prompts.filter { it.spare && plan.showsSparePrompts }
        if (column.wide) {
            Row(room.padding(bottom = 2.dp), Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
                StatusLine(desk.status, plan, Modifier.weight(1f).fillMaxHeight())
                DeskControls(desk, column, (column.width * 0.57f).dp)
            }
            SparePrompts(spare, column)
            extras()
        } else {
            StatusLine(desk.status, plan, room.fillMaxWidth())
            extras()
            SparePrompts(spare, column)
            DeskControls(desk, column, (column.width - 2 * column.margin).dp)
        }
    }
}

/** The square dp that a character takes at the least comfortable size. */
private const val CHARACTER_AREA = 110

/** The dp that one line of a status takes at the usual size, with its padding. */
private const val STATUS_LINE = 24f

private object Upwards : Arrangement.Vertical {
    override fun Density.arrange(totalSize: Int, sizes: IntArray, outPositions: IntArray) {
        for (index in sizes.indices) outPositions[index] = totalSize - sizes.take(index + 1).sum()
    }
}

@Composable
private fun StatusLine(status: Status, plan: Plan, modifier: Modifier) {
    val column = plan.column
    val padding = if (column.tight) PaddingValues(6.dp, 0.dp) else PaddingValues(12.dp, 3.dp)
    // Several lines shrink to fit by themselves, so it starts from the size asked for, if one line of that fits.
    TextScaled(maxOf(column.textScale, minOf(LocalDensity.current.fontScale, plan.status / STATUS_LINE))) {
        val around = if (column.tight) PaddingValues(3.dp, 2.dp) else PaddingValues(vertical = 2.dp)
        Box(modifier.padding(around), Alignment.Center) {
            val least = Modifier.fillMaxWidth().heightIn(min = column.status.dp)
            StatusCard(status, least, MaterialTheme.typography.bodyLarge, padding)
        }
    }
}

@Composable
private fun Header(title: String, timers: List<Stopwatch>, modifier: Modifier) {
    CompositionLocalProvider(LocalContentColor provides MaterialTheme.colorScheme.onSurfaceVariant) {
        BoxWithConstraints(modifier.padding(horizontal = 8.dp), Alignment.BottomStart) {
            val titled = timers.isEmpty() || maxWidth > 270.dp * LocalDensity.current.fontScale
            Row(Modifier.fillMaxWidth(), Arrangement.spacedBy(12.dp, Alignment.End), Alignment.CenterVertically) {
                val heading = Modifier.weight(1f).semantics { heading() }
                if (titled) FittedText(title, MaterialTheme.typography.labelLarge, heading)
                for (timer in timers) TimerView(timer, labelled = true)
            }
        }
    }
}
