import { emptyWorld, worldFrom } from '../models'
import { CellsWriter, type Cells } from '../world/cells'
import { Random } from '../world/random'
import type { World } from '../world/world'
import type { Change } from './records'

/** Gives the world after a change: the same one, or a new one. A restore is replayed by its route, not here. */
export function applyChange(world: World, change: Change): World {
  switch (change.kind) {
    case 'clear':
      return emptyWorld(world.setup)
    case 'load':
      return worldFrom(change, change.colour)
    case 'draw':
      world.put(change.cells, change.colour)
      return world
    case 'fill':
      world.put(randomCells(change), change.colour)
      return world
    case 'set':
      world.setParameters({ ...world.setup.parameters, ...change.parameters })
      return world
    default:
      return world
  }
}

function randomCells({ region, percent, seed }: Change & { kind: 'fill' }): Cells {
  const random = new Random(seed)
  const cells = new CellsWriter()
  for (let y = region.y; y < region.y + region.height; y++) {
    for (let x = region.x; x < region.x + region.width; x++) cells.add(x, y, 1, random.below(100) < percent ? 1 : 0)
  }
  return cells.finish()
}
