package app.ashtapada.pages

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsFocusedAsState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.dp
import app.ashtapada.LocalModel
import app.ashtapada.art.LocalPalette
import app.ashtapada.controls.SmallPrint
import uniffi.ashtapada_art.GraphColours
import uniffi.ashtapada_session.Event
import uniffi.ashtapada_session.Graph
import kotlin.math.roundToInt

/** Orange's winning chances through a round, with a cursor that a finger, the arrow keys or a screen reader moves. */
@Composable
internal fun ChancesGraph(graph: Graph) {
    val model = LocalModel.current
    val colours = LocalPalette.current.graph
    val scheme = MaterialTheme.colorScheme
    val steps = (graph.span - 1).coerceAtLeast(1)
    val interactions = remember { MutableInteractionSource() }
    val focused by interactions.collectIsFocusedAsState()
    val shape = MaterialTheme.shapes.medium

    fun scrubTo(index: Int): Boolean {
        model.send(Event.Scrubbed(index))
        return true
    }

    fun PointerInputScope.scrubAt(at: Offset) = scrubTo((at.x / size.width * steps).roundToInt())

    Column(verticalArrangement = Arrangement.spacedBy(6.dp)) {
        Canvas(
            Modifier.fillMaxWidth().height(88.dp).clip(shape).background(scheme.surfaceContainerHighest)
                .then(if (focused) Modifier.border(3.dp, scheme.primary, shape) else Modifier)
                .pointerInput(steps) { detectTapGestures { scrubAt(it) } }
                .pointerInput(steps) { detectHorizontalDragGestures { change, _ -> scrubAt(change.position) } }
                .onKeyEvent { press ->
                    val step = ARROW_STEPS[press.key]
                    step != null && press.type == KeyEventType.KeyDown && scrubTo(graph.cursor + step)
                }
                .focusable(interactionSource = interactions)
                .semantics {
                    contentDescription = graph.spoken
                    stateDescription = graph.reading
                    progressBarRangeInfo = ProgressBarRangeInfo(graph.cursor.toFloat(), 0f..steps.toFloat(), steps - 1)
                    setProgress { scrubTo(it.roundToInt()) }
                },
        ) { drawChances(graph, size.width / steps, colours, scheme.surface) }
        SmallPrint(graph.reading, Modifier.padding(horizontal = 8.dp).clearAndSetSemantics {})
    }
}

private val ARROW_STEPS = mapOf(Key.DirectionLeft to -1, Key.DirectionRight to 1)

private fun DrawScope.drawChances(graph: Graph, step: Float, colours: GraphColours, halo: Color) {
    val points = graph.points.mapIndexed { index, chance -> Offset(index * step, (1 - chance) * size.height) }
    val judged = points.lastOrNull()?.x ?: return
    drawRect(Color(colours.purple), size = Size(judged, size.height))
    val under = Path().apply {
        moveTo(0f, size.height)
        for (point in points) lineTo(point.x, point.y)
        lineTo(judged, size.height)
    }
    drawPath(under, Color(colours.orange))
    drawLine(Color(colours.midline), Offset(0f, center.y), Offset(size.width, center.y), 1.dp.toPx(), alpha = 0.5f)
    val cursor = (graph.cursor * step).coerceIn(1.dp.toPx(), size.width - 1.dp.toPx())
    drawLine(halo, Offset(cursor, 0f), Offset(cursor, size.height), 4.dp.toPx())
    drawLine(Color(colours.cursor), Offset(cursor, 0f), Offset(cursor, size.height), 2.dp.toPx())
    for (slip in graph.slips.mapNotNull(points::getOrNull)) {
        val inside = slip.copy(y = slip.y.coerceIn(6.dp.toPx(), size.height - 6.dp.toPx()))
        drawCircle(halo, 5.5.dp.toPx(), inside)
        drawCircle(Color(colours.blunder), 4.dp.toPx(), inside)
    }
}
