package app.ashtapada

import android.content.Intent
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import app.ashtapada.art.AshtapadaTheme
import app.ashtapada.platform.Services

/** The app's one window. */
class MainActivity : ComponentActivity() {
    private val app get() = application as AshtapadaApplication
    private lateinit var services: Services

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        enableEdgeToEdge()
        services = Services(this, app.speaker, app.inbox)
        app.model.services = services
        setContent { AshtapadaTheme(app.artwork) { App(app.model) } }
        // Recreation and the list of recent apps both bring back an intent that has been dealt with.
        val fromRecents = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (savedInstanceState == null && !fromRecents) app.inbox.receive(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        app.inbox.receive(intent)
    }

    override fun onStart() {
        super.onStart()
        app.model.setInFront(true)
    }

    override fun onStop() {
        if (!isChangingConfigurations) app.model.setInFront(false)
        super.onStop()
    }

    override fun onDestroy() {
        if (app.model.services === services) app.model.services = null
        super.onDestroy()
    }
}
