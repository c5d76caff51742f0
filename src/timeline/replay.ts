import { emptyWorld, onGrid, turned, worldFrom } from '../models'
import { CellsWriter, type Cells } from '../world/cells'
import { paintGround } from '../world/ground'
import { Random } from '../world/random'
import type { World } from '../world/world'
import type { Change, ChangeOf } from './change'
import { move, wipe, writtenBy } from './editing'

/** Gives the world after a change: the same one, or a new one. A restore is replayed by its route, not here. */
export function applyChange(world: World, change: Change): World {
  switch (change.kind) {
    case 'clear':
      return emptyWorld(world.setup)
    case 'load':
      return worldFrom(change, change.colour)
    case 'draw':
      if (change.layer === undefined) world.put(writtenBy(change, world), change.colour)
      else paintGround(world.ground![change.layer], world.setup.grid!, change.cells)
      return world
    case 'fill':
      world.put(randomCells(change), change.colour)
      return world
    case 'wipe':
      return wipe(world, change)
    case 'move':
      return move(world, change)
    case 'resize':
      return onGrid(world, change.grid)
    case 'turn':
      return turned(world, change.turn)
    case 'set':
      return world.setParameters({ ...world.setup.parameters, ...change.parameters })
    default:
      return world
  }
}

function randomCells({ region, percent, seed, states }: ChangeOf<'fill'>): Cells {
  const random = new Random(seed)
  const filled = (): number => (states ? states[random.below(states.length)] : 1)
  const cells = new CellsWriter()
  for (let y = region.y; y < region.y + region.height; y++) {
    for (let x = region.x; x < region.x + region.width; x++) {
      cells.add(x, y, 1, random.below(100) < percent ? filled() : 0)
    }
  }
  return cells.finish()
}
