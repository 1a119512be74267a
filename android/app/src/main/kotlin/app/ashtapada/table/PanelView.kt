package app.ashtapada.table

import androidx.compose.animation.animateColorAsState
import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.RectangleShape
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.ashtapada.art.GlyphImage
import app.ashtapada.art.LocalPalette
import app.ashtapada.art.PieceImage
import app.ashtapada.art.of
import app.ashtapada.controls.FittedText
import app.ashtapada.controls.TextScaled
import app.ashtapada.controls.steady
import uniffi.ashtapada_art.Glyph
import uniffi.ashtapada_art.SeatColours
import uniffi.ashtapada_session.ClockFace
import uniffi.ashtapada_session.LeapBadge
import uniffi.ashtapada_session.Panel
import uniffi.ashtapada_session.Stopwatch

/** A seat's name, score, captures and clock, outlined while it is that seat's turn. */
@Composable
internal fun PanelView(panel: Panel, timers: List<Stopwatch>, column: Plan.Column, modifier: Modifier) {
    val colours = LocalPalette.current.of(panel.seat)
    val outline by animateColorAsState(Color(colours.accent).copy(alpha = if (panel.toMove) 1f else 0f))
    Surface(
        modifier.padding(vertical = column.gap.dp).fillMaxWidth().height(column.panel.dp),
        shape = if (column.tight) RectangleShape else MaterialTheme.shapes.large,
        color = Color(colours.panel),
        contentColor = Color(colours.text),
        border = BorderStroke(2.dp, outline).takeUnless { column.tight },
    ) {
        TextScaled(column.textScale) {
            Row(
                Modifier.padding(horizontal = if (column.tight) 6.dp else 10.dp),
                Arrangement.spacedBy(if (column.tight) 6.dp else 10.dp),
                Alignment.CenterVertically,
            ) {
                val standing = Modifier.weight(1f).clearAndSetSemantics { contentDescription = panel.spoken }
                if (column.tight) OneLine(panel, colours, standing) else TwoLines(panel, colours, column, standing)
                Timers(timers, column, besideClock = panel.clock != null)
                panel.clock?.let { Clock(it, colours, column.tight) }
            }
        }
    }
}

@Composable
private fun OneLine(panel: Panel, colours: SeatColours, modifier: Modifier) {
    Row(modifier, Arrangement.spacedBy(5.dp), Alignment.CenterVertically) {
        TurnMark(panel.toMove, colours, 10.dp)
        FittedText(panel.name, MaterialTheme.typography.labelMedium, Modifier.widthIn(max = 120.dp))
        panel.score?.let { Score(it, MaterialTheme.typography.labelLarge, colours) }
        panel.leap?.let { Leap(it, colours, labelled = false) }
        Captures(panel, 18.dp, Modifier.weight(1f))
    }
}

@Composable
private fun TwoLines(panel: Panel, colours: SeatColours, column: Plan.Column, modifier: Modifier) {
    val type = MaterialTheme.typography
    BoxWithConstraints(modifier) {
        val hasRoom = maxWidth > 270.dp * column.textScale
        Row(horizontalArrangement = Arrangement.spacedBy(10.dp), verticalAlignment = Alignment.CenterVertically) {
            TurnMark(panel.toMove, colours, 14.dp)
            Column(Modifier.weight(1f)) {
                Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
                    FittedText(panel.name, type.titleMedium, Modifier.alignByBaseline())
                    val detail = panel.detail?.takeIf { panel.captures.isNotEmpty() && hasRoom && panel.leap == null }
                    detail?.let { FittedText(it, type.bodySmall, Modifier.alignByBaseline()) }
                }
                if (panel.captures.isNotEmpty() || panel.lead != null) {
                    Captures(panel, 20.dp * column.textScale, Modifier)
                } else {
                    panel.detail?.let { FittedText(it, type.bodySmall) }
                }
            }
            panel.leap?.let { Leap(it, colours, labelled = hasRoom) }
            panel.score?.let { Score(it, type.titleLarge, colours) }
        }
    }
}

/** Filled for the seat to move and hollow for the other, so that the turn does not show by colour alone. */
@Composable
private fun TurnMark(toMove: Boolean, colours: SeatColours, side: Dp) {
    val accent = Color(colours.accent)
    val fill = if (toMove) accent else Color.Transparent
    Spacer(Modifier.size(side).border(1.5.dp, accent, CircleShape).background(fill, CircleShape))
}

/** On a tile, as on a scoreboard, so that it is not read as part of the name. */
@Composable
private fun Score(score: String, style: TextStyle, colours: SeatColours) {
    val tile = Modifier.background(MaterialTheme.colorScheme.surface, RoundedCornerShape(25))
    val margin = with(LocalDensity.current) { style.fontSize.toDp() * 0.45f }
    val figure = style.copy(Color(colours.accent), fontWeight = FontWeight.Bold)
    FittedText(score, figure, tile.padding(horizontal = margin, vertical = margin / 4))
}

/** The pieces taken, overlapping as much as they must, and the lead in material. */
@Composable
private fun Captures(panel: Panel, side: Dp, modifier: Modifier) {
    val tray = if (isSystemInDarkTheme()) Color(LocalPalette.current.board.lightSquare) else Color.Transparent
    Row(modifier, Arrangement.spacedBy(4.dp), Alignment.CenterVertically) {
        Layout(
            { for (token in panel.captures) PieceImage(token, Modifier) },
            Modifier.weight(1f, fill = false).background(tray, MaterialTheme.shapes.extraSmall).clipToBounds(),
        ) { pieces, room ->
            val size = side.roundToPx()
            val steps = (pieces.size - 1).coerceAtLeast(1)
            val step = ((room.maxWidth - size) / steps).coerceIn(0, size * 2 / 3)
            val placed = pieces.map { it.measure(Constraints.fixed(size, size)) }
            val width = if (pieces.isEmpty()) 0 else size + step * (pieces.size - 1)
            layout(width.coerceAtMost(room.maxWidth), size) {
                placed.forEachIndexed { index, piece -> piece.placeRelative(index * step, 0) }
            }
        }
        panel.lead?.let { FittedText(it, MaterialTheme.typography.labelMedium) }
    }
}

@Composable
private fun Leap(leap: LeapBadge, colours: SeatColours, labelled: Boolean) {
    val ink = Color(if (leap.unspent) colours.onAccent else colours.text)
    val look = when {
        leap.unspent -> Modifier.background(Color(colours.accent), CircleShape)
        labelled -> Modifier
        else -> Modifier.drawBehind { drawLine(ink, Offset(0f, size.height), Offset(size.width, 0f), 1.5.dp.toPx()) }
    }
    CompositionLocalProvider(LocalContentColor provides ink) {
        Row(
            look.padding(if (labelled) PaddingValues(8.dp, 4.dp) else PaddingValues(3.dp, 1.dp)),
            Arrangement.spacedBy(4.dp),
            Alignment.CenterVertically,
        ) {
            GlyphImage(Glyph.LEAP, side = 16.dp)
            if (labelled) FittedText(leap.label, MaterialTheme.typography.labelMedium)
        }
    }
}

/** Face to face there is no header, so each seat reads the timers in its own panel. A chess clock comes first. */
@Composable
private fun Timers(timers: List<Stopwatch>, column: Plan.Column, besideClock: Boolean) {
    val hasRoom = column.width > 340 * column.textScale + if (besideClock) 100 else 0
    when {
        timers.isEmpty() || (besideClock && !hasRoom) -> Unit
        column.tight -> timers.forEach { TimerView(it, labelled = false) }
        else -> Column(horizontalAlignment = Alignment.End) { timers.forEach { TimerView(it, labelled = hasRoom) } }
    }
}

@Composable
internal fun TimerView(timer: Stopwatch, labelled: Boolean) {
    val style = MaterialTheme.typography.bodySmall
    Row(Modifier.clearAndSetSemantics { contentDescription = timer.spoken }, Arrangement.spacedBy(4.dp)) {
        if (labelled) FittedText(timer.label, style)
        FittedText(timer.text, style.steady().copy(fontWeight = FontWeight.Medium))
    }
}

@Composable
private fun Clock(clock: ClockFace, colours: SeatColours, tight: Boolean) {
    val scheme = MaterialTheme.colorScheme
    val (fill, ink) = when {
        clock.low && clock.running -> scheme.error to scheme.onError
        clock.low -> scheme.errorContainer to scheme.onErrorContainer
        clock.running -> Color(colours.accent) to Color(colours.onAccent)
        else -> scheme.surface to scheme.onSurface
    }
    val style = if (tight) MaterialTheme.typography.titleSmall else MaterialTheme.typography.headlineSmall
    FittedText(
        clock.text,
        style.steady().copy(ink, fontFamily = FontFamily.Default, fontWeight = FontWeight.Medium),
        Modifier.background(fill, MaterialTheme.shapes.small).padding(8.dp, if (tight) 0.dp else 4.dp),
    )
}
