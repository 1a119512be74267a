package app.ashtapada.art

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.size
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Matrix
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import uniffi.ashtapada_art.Drawing
import uniffi.ashtapada_art.Glyph
import uniffi.ashtapada_art.Ink
import uniffi.ashtapada_art.Segment
import uniffi.ashtapada_session.Token

/**
 * A drawing at one size. Its paths are built in pixels, because Android 8 blurs a path that the canvas has to
 * enlarge.
 */
internal class Picture(drawing: Drawing, private val side: Float) {
    private val layers = drawing.layers.map { it to outline(it.segments) }

    fun DrawScope.paint(colour: (Ink) -> Color) {
        for ((layer, path) in layers) {
            layer.fill?.let { drawPath(path, colour(it)) }
            layer.stroke?.let {
                val pen = Stroke(layer.strokeWidth * side, cap = StrokeCap.Round, join = StrokeJoin.Round)
                drawPath(path, colour(it), style = pen)
            }
        }
    }

    private fun outline(segments: List<Segment>) = Path().apply {
        for (step in segments) {
            when (step) {
                is Segment.MoveTo -> moveTo(step.x, step.y)
                is Segment.LineTo -> lineTo(step.x, step.y)
                is Segment.CurveTo -> cubicTo(step.x1, step.y1, step.x2, step.y2, step.x, step.y)
                Segment.Close -> close()
            }
        }
        transform(Matrix().apply { scale(side, side) })
    }
}

/** A piece, as large as `modifier` makes it. */
@Composable
internal fun PieceImage(token: Token, modifier: Modifier) {
    val inks = LocalPalette.current.of(token.seat).inks
    Drawn(LocalArt.current.figures.getValue(token.figure), modifier) { ink ->
        when (ink) {
            Ink.BODY -> Color(inks.body)
            Ink.SHADE -> Color(inks.shade)
            Ink.HIGHLIGHT -> Color(inks.highlight)
            Ink.OUTLINE -> Color(inks.outline)
            Ink.DETAIL -> Color(inks.detail)
        }
    }
}

/** An icon in the colour of the text around it. */
@Composable
internal fun GlyphImage(glyph: Glyph, modifier: Modifier = Modifier, side: Dp = 24.dp) {
    val tint = LocalContentColor.current
    Drawn(LocalArt.current.glyphs.getValue(glyph), modifier.size(side)) { tint }
}

@Composable
private fun Drawn(drawing: Drawing, modifier: Modifier, colour: (Ink) -> Color) {
    Spacer(
        modifier.drawWithCache {
            val picture = Picture(drawing, size.minDimension)
            onDrawBehind { with(picture) { paint(colour) } }
        },
    )
}
