import { forEachRun, measureCells, type Cells } from '../../world/cells'
import { MID_GREY } from '../../world/colour'
import { LIMITS } from '../../world/limits'
import { problem } from '../../world/problem'
import type { Model } from '../../world/world'
import { tileKey } from './plane'
import { formatRule, parseRule } from './rule'
import { STAMPS } from './stamps'
import { SIZE, TILE_BYTES } from './tile'
import { LifeWorld } from './world'

/** The bytes of the tiles that hold these cells, and of those around them, which the next step makes. */
function memoryBytesFor(cells: Cells): number {
  const occupied = new Set<number>()
  const needed = new Set<number>()
  const mostTiles = LIMITS.worldBytes / TILE_BYTES
  forEachRun(cells, (x, y, length, state) => {
    const row = y >> 5
    for (let column = x >> 5; state && column * SIZE < x + length && needed.size <= mostTiles; column++) {
      if (occupied.has(tileKey(column, row))) continue
      occupied.add(tileKey(column, row))
      for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) needed.add(tileKey(column + dx, row + dy))
    }
  })
  return needed.size * TILE_BYTES
}

export const life: Model = {
  name: 'life',
  revision: 1,
  states: ['dead', 'alive'],
  parameters: {
    rule: { default: 'B3/S23', parse: (value) => formatRule(parseRule(String(value))) },
  },
  stamps: STAMPS,

  create: (setup, generation) => new LifeWorld(setup, generation),

  load(setup, generation, saved) {
    measureCells(saved)
    if (memoryBytesFor(saved) > LIMITS.worldBytes) throw problem('outOfMemory')
    const world = new LifeWorld(setup, generation)
    world.put(saved, MID_GREY)
    return world
  },

  memoryBytesFor,
}
