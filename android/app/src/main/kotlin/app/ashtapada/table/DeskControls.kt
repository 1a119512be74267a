package app.ashtapada.table

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.ashtapada.controls.ControlButton
import app.ashtapada.controls.TOUCH
import app.ashtapada.controls.TextScaled
import app.ashtapada.controls.ToolButton
import uniffi.ashtapada_session.Control
import uniffi.ashtapada_session.Desk

/** A desk's prompts and tools in one row `width` wide, or in two where the column is narrow. */
@Composable
internal fun DeskControls(desk: Desk, column: Plan.Column, width: Dp) {
    val prompts = desk.prompts.filterNot { it.spare }
    val row = Modifier.width(width).height(column.toolRow.dp)
    val slot = if (column.tight) TOUCH else LABELLED_TOOL * column.textScale
    TextScaled(column.textScale) {
        Column {
            when {
                prompts.isEmpty() -> {
                    val tools = desk.tools.trimmedTo((width / slot).toInt() * column.toolRows)
                    val perRow = ((tools.size + column.toolRows - 1) / column.toolRows).coerceAtLeast(1)
                    for (some in tools.chunked(perRow)) Tools(some, labelled = !column.tight, row)
                }

                column.toolRows > 1 -> {
                    Prompts(prompts, emptyList(), row)
                    Tools(desk.tools.trimmedTo((width / slot).toInt()), labelled = !column.tight, row)
                }

                else -> {
                    val left = width - PROMPT * column.textScale * prompts.size
                    Prompts(prompts, desk.tools.trimmedTo((left / TOUCH).toInt()), row)
                }
            }
        }
    }
}

/** The prompts that the menu has too, on a row of their own. */
@Composable
internal fun SparePrompts(prompts: List<Control>, column: Plan.Column) = TextScaled(column.textScale) {
    if (prompts.isNotEmpty()) Prompts(prompts, emptyList(), Modifier.fillMaxWidth().height(column.toolRow.dp))
}

private val LABELLED_TOOL = 54.dp
private val PROMPT = 140.dp

@Composable
private fun Tools(tools: List<Control>, labelled: Boolean, modifier: Modifier) {
    Row(modifier, Arrangement.Center) {
        for (tool in tools) key(tool.glyph) { ToolButton(tool, Modifier.weight(1f), labelled) }
    }
}

@Composable
private fun Prompts(prompts: List<Control>, tools: List<Control>, modifier: Modifier) {
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        for (prompt in prompts) ControlButton(prompt, Modifier.weight(1f).padding(horizontal = 3.dp), maxLines = 2)
        for (tool in tools) key(tool.glyph) { ToolButton(tool, Modifier.width(TOUCH)) }
    }
}

/** Without as many spare controls, last first, as it takes to come down to `room`. */
private fun List<Control>.trimmedTo(room: Int): List<Control> =
    this - filter { it.spare }.takeLast((size - room).coerceAtLeast(0)).toSet()
