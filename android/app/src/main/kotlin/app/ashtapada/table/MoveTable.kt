package app.ashtapada.table

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.selection.selectable
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.ashtapada.LocalModel
import app.ashtapada.controls.FittedText
import app.ashtapada.controls.ListWindow
import app.ashtapada.controls.SmallPrint
import app.ashtapada.controls.TOUCH
import app.ashtapada.controls.steady
import uniffi.ashtapada_session.MoveCell
import uniffi.ashtapada_session.MoveList
import uniffi.ashtapada_session.MoveRow
import uniffi.ashtapada_session.Route

/** The moves in a White and a Black column, scrolled to keep the current one in view. */
@Composable
internal fun MoveTable(route: Route, moves: MoveList, modifier: Modifier) {
    val model = LocalModel.current
    val rows = remember(route, moves.revision) { ListWindow { start, count -> model.moveRows(route, start, count) } }
    val scroll = rememberLazyListState(moves.current ?: 0)
    LaunchedEffect(moves.current) {
        val current = moves.current ?: return@LaunchedEffect
        // The list gives up room to a result's buttons.
        snapshotFlow { scroll.layoutInfo.viewportSize }.collect { scroll.reveal(current) }
    }
    Surface(modifier, MaterialTheme.shapes.large, MaterialTheme.colorScheme.surfaceContainer) {
        Column(Modifier.padding(horizontal = 6.dp)) {
            if (moves.count == 0) {
                Box(Modifier.fillMaxSize().padding(8.dp), Alignment.Center) { SmallPrint(moves.empty) }
                return@Column
            }
            Row(Modifier.padding(top = 6.dp, bottom = 2.dp)) {
                Spacer(Modifier.weight(NUMBER_SHARE))
                for (side in listOf(moves.white, moves.black)) {
                    val style = MaterialTheme.typography.labelMedium.copy(MaterialTheme.colorScheme.onSurfaceVariant)
                    FittedText(side, style, Modifier.weight(1f).padding(start = 12.dp))
                }
            }
            LazyColumn(Modifier.fillMaxSize(), scroll) { items(moves.count) { MoveLine(rows[it]) } }
        }
    }
}

private const val NUMBER_SHARE = 0.4f

/** Scrolls no further than it takes to show the whole of a row. */
private suspend fun LazyListState.reveal(index: Int) {
    val view = layoutInfo
    val row = view.visibleItemsInfo.firstOrNull() ?: return scrollToItem(index)
    val top = row.offset + (index - row.index) * row.size
    when {
        top < 0 -> scrollToItem(index)
        top + row.size > view.viewportEndOffset -> scrollToItem(index, row.size - view.viewportEndOffset)
    }
}

@Composable
private fun MoveLine(row: MoveRow?) {
    Row(Modifier.height(TOUCH), verticalAlignment = Alignment.CenterVertically) {
        val style = MaterialTheme.typography.bodyMedium.steady().copy(MaterialTheme.colorScheme.onSurfaceVariant)
        FittedText(row?.number.orEmpty(), style, Modifier.weight(NUMBER_SHARE), centred = true)
        for (move in listOf(row?.white, row?.black)) {
            if (move == null) Spacer(Modifier.weight(1f)) else MoveButton(move, Modifier.weight(1f))
        }
    }
}

@Composable
private fun MoveButton(move: MoveCell, modifier: Modifier) {
    val model = LocalModel.current
    val scheme = MaterialTheme.colorScheme
    val shape = MaterialTheme.shapes.medium
    Box(
        modifier.fillMaxHeight().clip(shape)
            .selectable(move.current, role = Role.Button) { model.choose(move.action) }
            .semantics { contentDescription = move.spoken }
            .padding(vertical = 5.dp)
            .background(if (move.current) scheme.secondaryContainer else Color.Transparent, shape)
            .padding(horizontal = 12.dp),
        Alignment.CenterStart,
    ) {
        val weight = if (move.current) FontWeight.Bold else FontWeight.Normal
        val style = MaterialTheme.typography.bodyLarge.copy(fontWeight = weight)
        FittedText(move.text, style, Modifier.clearAndSetSemantics {})
    }
}
