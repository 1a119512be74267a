package app.ashtapada.controls

import android.util.LruCache

/** Reads a list of any length from the core a stretch at a time, and keeps only the last few stretches. */
internal class ListWindow<T>(private val read: (start: Int, count: Int) -> List<T>) {
    private val stretches = LruCache<Int, List<T>>(4)

    operator fun get(index: Int): T? {
        val start = index - index % STRETCH
        val stretch = stretches[start] ?: read(start, STRETCH).also { stretches.put(start, it) }
        return stretch.getOrNull(index - start)
    }
}

private const val STRETCH = 16
