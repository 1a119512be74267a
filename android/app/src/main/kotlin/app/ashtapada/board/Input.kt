package app.ashtapada.board

import android.os.Build
import android.view.MotionEvent
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerId
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.changedToDownIgnoreConsumed
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.unit.IntSize
import app.ashtapada.Model
import uniffi.ashtapada_session.Event
import uniffi.ashtapada_session.PointerPhase
import uniffi.ashtapada_session.Key as BoardKey

/** Reports every pointer that comes down here, in squares. Which of them mean anything is for the core to say. */
internal fun Modifier.reportPointers(model: Model) = pointerInput(model) {
    // Each pointer that is down, with the board's size when it landed.
    val down = mutableMapOf<PointerId, IntSize>()

    fun report(id: PointerId, phase: PointerPhase, at: Offset = Offset.Zero, precise: Boolean = false) {
        if (phase == PointerPhase.UP || phase == PointerPhase.CANCELLED) down -= id
        val squares = at * (FILES.toFloat() / size.width)
        model.send(Event.Pointer(id.value, phase, squares.x, squares.y, precise))
    }

    try {
        awaitPointerEventScope {
            while (true) {
                val event = awaitPointerEvent()
                for (change in event.changes) {
                    if (change.changedToDownIgnoreConsumed()) down[change.id] = size
                    val landedOn = down[change.id] ?: continue
                    val phase = if (landedOn == size) phaseOf(change, event) else PointerPhase.CANCELLED
                    report(change.id, phase ?: continue, change.position, change.type != PointerType.Touch)
                    change.consume()
                }
            }
        }
    } finally {
        down.keys.toList().forEach { report(it, PointerPhase.CANCELLED) }
    }
}

private fun phaseOf(change: PointerInputChange, event: PointerEvent): PointerPhase? = when {
    change.changedToDownIgnoreConsumed() -> PointerPhase.DOWN

    change.pressed -> PointerPhase.MOVED.takeIf { change.position != change.previousPosition }

    // Compose passes on the system's cancellation as a lift that is already consumed.
    change.isConsumed || event.isRejectedPalm() -> PointerPhase.CANCELLED

    else -> PointerPhase.UP
}

private fun PointerEvent.isRejectedPalm() = Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU &&
    (motionEvent?.flags ?: 0) and MotionEvent.FLAG_CANCELED != 0

/** Makes this one focus stop, inside which the core moves a cursor. A key that it does not use moves focus on. */
@Composable
internal fun Modifier.reportKeys(model: Model): Modifier {
    val input = LocalInputModeManager.current
    var focused by remember { mutableStateOf(false) }
    return this
        .onKeyEvent { press ->
            val key = if (press.type == KeyEventType.KeyDown) boardKey(press) else null
            key != null && model.send(Event.KeyPressed(key))
        }
        .onFocusChanged {
            if (it.isFocused != focused) model.send(Event.BoardFocused(it.isFocused))
            focused = it.isFocused
        }
        // As with a button, so that nobody who only touches is shown a cursor.
        .focusProperties { canFocus = input.inputMode == InputMode.Keyboard }
        .focusTarget()
}

private fun boardKey(press: KeyEvent): BoardKey? = when (press.key) {
    Key.Tab -> if (press.isShiftPressed) BoardKey.BACK_TAB else BoardKey.TAB
    Key.Enter, Key.NumPadEnter, Key.Spacebar, Key.DirectionCenter -> BoardKey.ENTER
    Key.Escape -> BoardKey.ESCAPE
    Key.DirectionUp -> BoardKey.UP
    Key.DirectionDown -> BoardKey.DOWN
    Key.DirectionLeft -> BoardKey.LEFT
    Key.DirectionRight -> BoardKey.RIGHT
    else -> null
}
