package app.ashtapada.platform

import android.content.ContentResolver
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.util.Log
import androidx.core.content.IntentCompat
import app.ashtapada.wellFormed
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import uniffi.ashtapada_session.Event
import java.nio.channels.Channels
import java.util.UUID

/** Passes files and text from other apps to the core. A file is copied first, as the right to read it soon ends. */
internal class Inbox(private val context: Context, private val send: (Event) -> Unit) {
    private val scope = MainScope()

    // Copies made for an earlier process are of no more use.
    private val folder = context.cacheDir.resolve("opened").apply { deleteRecursively() }

    fun receive(intent: Intent) {
        val file = when (intent.action) {
            Intent.ACTION_VIEW -> intent.data
            Intent.ACTION_SEND -> IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)
            else -> return
        }
        if (file != null) return open(file)
        val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.wellFormed().orEmpty()
        // Posted, so that it follows the news that the app has come to the front.
        scope.launch { send(Event.TextOpened(text)) }
    }

    fun open(file: Uri) {
        // The file may be on its way from a cloud drive, which the main thread must not wait for.
        scope.launch { send(Event.FileOpened(withContext(Dispatchers.IO) { copy(file) })) }
    }

    /** The path of the copy, or nothing if there is none. */
    private fun copy(file: Uri): String {
        // Any other scheme would let a stranger name one of this app's private files.
        if (file.scheme != ContentResolver.SCHEME_CONTENT) return ""
        val copy = folder.apply { mkdirs() }.resolve(UUID.randomUUID().toString())
        return runCatching {
            checkNotNull(context.contentResolver.openInputStream(file)).use { source ->
                copy.outputStream().use { it.channel.transferFrom(Channels.newChannel(source), 0, MOST_BYTES) }
            }
            copy.path
        }.getOrElse { failure ->
            // Another app's provider may throw anything.
            Log.w(TAG, "Could not copy a file", failure)
            copy.delete()
            ""
        }
    }
}

/** Ends the copying of an endless file. It is over the core's limit, so a file cut short is refused for its size. */
private const val MOST_BYTES = 300L shl 20
