package app.ashtapada.platform

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay

/** What a screen reader is yet to be given, in order. */
@Stable
internal class Announcements {
    val waiting = Channel<String>(Channel.UNLIMITED)

    fun add(text: String) {
        waiting.trySend(text)
    }
}

/**
 * Speaks announcements. A polite live region waits its turn, so none cuts off another. Only the window in front is
 * listened to, so that is where this must be.
 */
@Composable
internal fun LiveRegion(announcements: Announcements) {
    var text by remember { mutableStateOf("") }
    LaunchedEffect(announcements) {
        while (true) {
            // A change is what gets spoken, so the region is seen empty first: the same words may come again.
            delay(EMPTY_MS)
            val first = announcements.waiting.receive()
            text = generateSequence(first) { announcements.waiting.tryReceive().getOrNull() }.joinToString("\n")
            delay(SHOWN_MS)
            text = ""
        }
    }
    Spacer(
        Modifier.size(1.dp).semantics {
            liveRegion = LiveRegionMode.Polite
            contentDescription = text
        },
    )
}

/** Longer than the 100 ms over which Compose gathers changes for a screen reader. */
private const val EMPTY_MS = 150L

/** Long enough for a screen reader to come and fetch the text. */
private const val SHOWN_MS = 600L
