package app.ashtapada

import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasTestTag
import app.ashtapada.board.CELL_TAG
import app.ashtapada.driver.FOOLS_MATE
import app.ashtapada.driver.Journey
import app.ashtapada.driver.PHONE
import app.ashtapada.driver.SMALL_PHONE
import app.ashtapada.driver.SMALL_PHONE_SIDEWAYS
import app.ashtapada.driver.TABLET
import app.ashtapada.driver.Tour
import app.ashtapada.driver.at
import app.ashtapada.driver.board
import app.ashtapada.driver.eachMove
import app.ashtapada.driver.tap
import app.ashtapada.table.plan
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config
import uniffi.ashtapada_session.Entry
import uniffi.ashtapada_session.Seat

internal class LayoutTest : Journey() {
    /** Walks the whole app, measuring every control off the board. */
    private fun assertControlsAreLargeEnough() = fromHome {
        Tour(this) { stop ->
            for (node in nodes(hasClickAction() and !hasTestTag(CELL_TAG))) {
                assertTrue("At $stop, ${node.config} is ${node.size}", node.size.width >= 48 && node.size.height >= 48)
            }
        }.walk()
    }

    @Test
    @Config(qualifiers = SMALL_PHONE)
    fun everyControlIs48DpOnTheSmallestPhone() = assertControlsAreLargeEnough()

    @Test
    @Config(qualifiers = SMALL_PHONE_SIDEWAYS, fontScale = 2f)
    fun everyControlIs48DpSidewaysWithTheLargestText() = assertControlsAreLargeEnough()

    @Test
    @Config(qualifiers = SMALL_PHONE, fontScale = 2f)
    fun theBoardHasTheSmallestPhonesWholeWidthAndHoldsStill() = twoPlayers {
        showBars()
        val start = board.fetchSemanticsNode().boundsInRoot
        assertEquals(320f, start.width)
        eachMove("a1a5 $FOOLS_MATE") { from, to ->
            tap(from, to)
            assertEquals(start, board.fetchSemanticsNode().boundsInRoot)
        }
    }

    @Test
    @Config(qualifiers = TABLET)
    fun onATabletPurplesDeskFacesPurpleAndTheBoardLiesMidway() = twoPlayers {
        fun left(label: String, seat: Seat) = control(label, seat).fetchSemanticsNode().boundsInRoot.left
        assertTrue(left("Undo", Seat.ORANGE) < left("Menu", Seat.ORANGE))
        assertTrue(left("Undo", Seat.PURPLE) > left("Menu", Seat.PURPLE))
        assertEquals(640f, board.fetchSemanticsNode().boundsInRoot.center.y, 1f)
    }

    @Test
    @Config(qualifiers = "ar-ldrtl-$PHONE")
    fun theBoardIsNotMirroredForARightToLeftLanguage() = twoPlayers { assertTrue(at("a1").x < at("h1").x) }

    @Test
    fun theColumnFitsBesideOrAroundTheBoardInEveryWindow() {
        val sides = (320..1400 step 36).map(Int::toFloat)
        val entry = Entry("", "", "", null, onlyIfRoom = true)
        for (width in sides) {
            for (height in sides.filter { maxOf(width, it) >= 520 }) {
                for ((scale, faceToFace) in listOf(1f to false, 1f to true, 2f to false, 2f to true)) {
                    val plan = plan(width, height, scale, faceToFace, entry)
                    val column = plan.column.run { if (plan.showsEntry) heightWithEntry else this.height }
                    val across = if (plan.beside) plan.board + plan.column.width else plan.board
                    val down = if (plan.beside) maxOf(plan.board, column) else plan.board + column
                    assertTrue("$plan overflows $width by $height", across <= width + 1 && down <= height + 1)
                    assertEquals(plan(width, height, scale, faceToFace, null).board, plan.board)
                }
            }
        }
    }
}
