import { forEachRun, measureCells, type Cells } from '../cells'
import { MID_GREY } from '../colour'
import { LIMITS } from '../limits'
import type { Model } from '../model'
import { problem } from '../problem'
import type { Setup } from '../world'
import { SIDE } from './tile-map'

/** The bytes of the tiles that hold these cells, and of those around them, which the next step makes. */
function bytesOfTiles(cells: Cells, tileBytes: number): number {
  const key = (column: number, row: number): number => row * (2 ** 26 + 3) + column
  const occupied = new Set<number>()
  const needed = new Set<number>()
  const mostTiles = LIMITS.worldBytes / tileBytes
  forEachRun(cells, (x, y, length, state) => {
    const row = y >> 5
    for (let column = x >> 5; state && column * SIDE < x + length && needed.size <= mostTiles; column++) {
      if (occupied.has(key(column, row))) continue
      occupied.add(key(column, row))
      for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) needed.add(key(column + dx, row + dy))
    }
  })
  return needed.size * tileBytes
}

/**
 * Completes the declaration of a model whose worlds are tiles of 32 by 32 cells, and save as nothing but their cells.
 * `tileBytes` decides which edits are too large to be valid, so a released revision keeps its figures.
 */
export function tiledModel(tileBytes: (setup: Setup) => number, declaration: Omit<Model, 'load'>): Model {
  const memoryBytesFor = (cells: Cells, setup: Setup): number => bytesOfTiles(cells, tileBytes(setup))
  return {
    ...declaration,
    memoryBytesFor,
    load(setup, generation, saved) {
      measureCells(saved)
      if (memoryBytesFor(saved, setup) > LIMITS.worldBytes) throw problem('outOfMemory')
      const world = declaration.create(setup, generation)
      world.put(saved, MID_GREY)
      return world
    },
  }
}
