import { readMatrix } from '../formats/matrix-reader'
import { drawRows } from '../formats/matrix-writer'
import { naturalNumber, rawLinesOf } from '../formats/text'
import { FIRST_SETUP, worldFrom } from '../models'
import { MID_GREY } from '../world/colour'
import { atLine } from '../world/problem'
import { Extent } from '../world/rect'
import { concerning, nameOf, readText, STANDARD_STREAM, writeOutput } from './io'

/** Prints the next boards in a frame that starts as the input's, and grows to hold every cell that has lived. */
export async function boards(): Promise<void> {
  const { count, cells, width, height } = await concerning(nameOf(STANDARD_STREAM), async () => {
    const raw = rawLinesOf(await readText(STANDARD_STREAM))
    const first = Math.max(
      raw.findIndex((line) => line.trim()),
      0,
    )
    return {
      count: atLine(first + 1, () => naturalNumber('The count of boards', raw[first].trim())),
      ...readMatrix(raw.fill('', 0, first + 1)),
    }
  })

  const world = worldFrom({ setup: FIRST_SETUP, generation: 0, cells }, MID_GREY)
  const frame = new Extent()
  frame.add(0, 0, width || 1, height || 1)
  for (let i = 0; i < count; i++) {
    world.step()
    const bounds = world.bounds()
    if (bounds) frame.add(bounds.x, bounds.y, bounds.width, bounds.height)
    await writeOutput(STANDARD_STREAM, (i > 0 ? '\n' : '') + drawRows(world, '01', frame.rect()!))
  }
}
