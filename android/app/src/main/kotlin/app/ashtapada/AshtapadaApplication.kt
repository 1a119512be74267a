package app.ashtapada

import android.app.Application
import app.ashtapada.platform.Inbox
import app.ashtapada.platform.Speaker
import uniffi.ashtapada_art.Art
import uniffi.ashtapada_core.Core
import uniffi.ashtapada_core.art
import uniffi.ashtapada_session.Launch
import uniffi.ashtapada_session.LinkedLibrary
import kotlin.random.Random

/** Owns what lasts as long as the process, so that recreating the activity touches none of it. */
class AshtapadaApplication : Application() {
    val artwork: Art by lazy { art() }
    internal val speaker by lazy { Speaker(this, artwork.sounds) }
    internal val inbox by lazy { Inbox(this) { model.send(it) } }
    internal lateinit var model: Model

    override fun onCreate() {
        super.onCreate()
        model = Model(Core(launch(), now()))
    }

    private fun launch() = Launch(
        dataDir = filesDir.path,
        seed = Random.nextLong(),
        tablet = resources.configuration.smallestScreenWidthDp >= TABLET_DP,
        libraries = LIBRARIES,
    )
}

/** The shorter side from which Android counts a screen as a tablet's. */
internal const val TABLET_DP = 600

/** What the APK links apart from the core's crates. */
private val LIBRARIES = listOf(
    LinkedLibrary("Jetpack Compose and AndroidX", "Apache-2.0"),
    LinkedLibrary("Kotlin and its coroutines and serialization", "Apache-2.0"),
    LinkedLibrary("Java Native Access", "Apache-2.0"),
    LinkedLibrary("libffi", "MIT"),
    LinkedLibrary("unwinding", "Apache-2.0"),
    LinkedLibrary("libgcc's unwinder, on 32-bit Arm", "GPL-3.0-or-later WITH GCC-exception-3.1"),
)
