// Reads a room's raw records again, with none of the product's indexes, routes or snapshots.
import type * as Y from 'yjs'
import { emptyWorld, FIRST_SETUP } from '../../src/models'
import type { Position } from '../../src/timeline/values'
import { applyChange } from '../../src/worker/apply'

/** The placements on the way to a position, oldest first, each with its edit's record. */
export function pathTo(doc: Y.Doc, position: Position) {
  const path = []
  for (let { term, placed } = position; term;) {
    const { from } = doc.getMap('terms').get(term)
    for (; placed > from.placed; placed--) {
      const placement = doc.getMap('placements').get(`${term}/${placed}`)
      path.push({ ...placement, ...doc.getMap('edits').get(placement.edit) })
    }
    term = from.term
  }
  return path.reverse()
}

/** Without steps it gives only the right setup. */
export function replayFromNothing(doc: Y.Doc, position: Position, takesSteps = true) {
  const applied = pathTo(doc, position).filter((placement) => placement.applied)
  const restore = applied.findLast(({ change }) => change.kind === 'restore')
  let world = restore ? replayFromNothing(doc, restore.change.to, takesSteps) : emptyWorld(FIRST_SETUP)
  let now = restore?.tick ?? 0
  for (const { tick, change } of applied.slice(applied.indexOf(restore) + 1)) {
    for (; takesSteps && now < tick; now++) world.step()
    world = applyChange(world, change)
  }
  for (; takesSteps && now < position.tick; now++) world.step()
  return world
}
