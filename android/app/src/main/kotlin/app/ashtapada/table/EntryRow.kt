package app.ashtapada.table

import androidx.compose.foundation.border
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsFocusedAsState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.ime
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.text.BasicTextField
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.text.input.KeyboardActionHandler
import androidx.compose.foundation.text.input.TextFieldLineLimits
import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.material3.FilledTonalIconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.layout.LayoutCoordinates
import androidx.compose.ui.layout.onGloballyPositioned
import androidx.compose.ui.layout.onPlaced
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.error
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.ashtapada.LocalModel
import app.ashtapada.art.GlyphImage
import app.ashtapada.controls.FittedText
import app.ashtapada.controls.TOUCH
import app.ashtapada.controls.TextScaled
import app.ashtapada.wellFormed
import uniffi.ashtapada_art.Glyph
import uniffi.ashtapada_session.Entry
import uniffi.ashtapada_session.Event
import kotlin.math.roundToInt

/** The From and To boxes, their button, and why the last typed move was refused. */
@Composable
internal fun EntryRow(entry: Entry, column: Plan.Column, lift: KeyboardLift) {
    val model = LocalModel.current
    val first = remember { FocusRequester() }
    val submit: () -> Unit = {
        model.send(Event.MoveTyped(model.fromBox.text.wellFormed(), model.toBox.text.wellFormed()))
    }
    TextScaled(column.textScale) {
        Row(
            Modifier.fillMaxWidth().height(column.entry.dp).keptAboveKeyboard(lift).padding(2.dp),
            Arrangement.spacedBy(6.dp),
            Alignment.CenterVertically,
        ) {
            val box = Modifier.width((if (column.tight) 48.dp else 60.dp) * column.textScale).fillMaxHeight()
            SquareBox(model.fromBox, entry.fromLabel, entry.refusal, box.focusRequester(first), ImeAction.Next) { it() }
            SquareBox(model.toBox, entry.toLabel, entry.refusal, box, ImeAction.Go) {
                submit()
                // The core empties the boxes when it takes the move, and the next move starts in the first.
                if (model.fromBox.text.isEmpty()) first.requestFocus()
            }
            FilledTonalIconButton(submit, Modifier.size(TOUCH).semantics { contentDescription = entry.submitLabel }) {
                GlyphImage(Glyph.CONFIRM)
            }
            entry.refusal?.let {
                val style = MaterialTheme.typography.bodyMedium.copy(MaterialTheme.colorScheme.error)
                FittedText(it, style, Modifier.weight(1f), maxLines = Int.MAX_VALUE)
            }
        }
    }
}

/** Material's own text field has more padding than two letters are worth. */
@Composable
private fun SquareBox(
    state: TextFieldState,
    label: String,
    refusal: String?,
    modifier: Modifier,
    imeAction: ImeAction,
    onImeAction: KeyboardActionHandler,
) {
    val scheme = MaterialTheme.colorScheme
    val interactions = remember { MutableInteractionSource() }
    val focused by interactions.collectIsFocusedAsState()
    val edge = when {
        refusal != null -> scheme.error
        focused -> scheme.primary
        else -> scheme.outline
    }
    BasicTextField(
        state,
        modifier.semantics { refusal?.let { error(it) } },
        textStyle = MaterialTheme.typography.bodyLarge.copy(scheme.onSurface, lineHeight = 1.2.em),
        keyboardOptions = KeyboardOptions(
            autoCorrectEnabled = false,
            keyboardType = KeyboardType.Ascii,
            imeAction = imeAction,
        ),
        onKeyboardAction = onImeAction,
        lineLimits = TextFieldLineLimits.SingleLine,
        interactionSource = interactions,
        cursorBrush = SolidColor(scheme.primary),
        decorator = { text ->
            val outline = Modifier.border(if (focused) 2.dp else 1.dp, edge, MaterialTheme.shapes.medium)
            Column(outline.padding(horizontal = 9.dp), Arrangement.Center) {
                FittedText(label, MaterialTheme.typography.labelSmall.copy(scheme.onSurfaceVariant))
                text()
            }
        },
    )
}

/** Slides the game screen up when the soft keyboard would cover the boxes, so that the board need not shrink. */
@Stable
internal class KeyboardLift {
    var screen: LayoutCoordinates? = null

    /** The pixels between the boxes and the bottom of the window, while there are boxes. */
    var clearance by mutableFloatStateOf(Float.POSITIVE_INFINITY)
}

@Composable
internal fun Modifier.liftedOverKeyboard(lift: KeyboardLift): Modifier {
    val keyboard = WindowInsets.ime
    return offset { IntOffset(0, -(keyboard.getBottom(this) - lift.clearance).coerceAtLeast(0f).roundToInt()) }
        .onPlaced { lift.screen = it }
}

@Composable
private fun Modifier.keptAboveKeyboard(lift: KeyboardLift): Modifier {
    DisposableEffect(lift) { onDispose { lift.clearance = Float.POSITIVE_INFINITY } }
    return onGloballyPositioned { boxes ->
        lift.screen?.let { lift.clearance = it.size.height - it.localBoundingBoxOf(boxes, clipBounds = false).bottom }
    }
}
