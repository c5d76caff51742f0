// The changes that depend on what the board holds when they land.
import { emptyWorld } from '../models'
import { CellIndex, cellsIn, forEachCellOf, placeCells } from '../world/cell-index'
import { CellsWriter, type Cells } from '../world/cells'
import { MID_GREY } from '../world/colour'
import { holds, WHOLE_PLANE, type Point } from '../world/rect'
import { turning } from '../world/turn'
import type { World } from '../world/world'
import { destinationOf, type ChangeOf } from './change'

/** A place that no grid has. */
const OFF_THE_GRID: Point = { x: Infinity, y: Infinity }

/** The cells that a drawing writes on this world, once its paste mode has had its say. */
export function writtenBy({ cells, paste }: ChangeOf<'draw'>, world: World): Cells {
  if (!paste) return cells
  const present = cellsIn(world, paste.frame)
  const [pasted, written] = [new CellIndex(cells), new CellsWriter()]
  forEachCellOf(present, (x, y, state) => {
    const over = pasted.at(x, y).state
    if ({ copy: !over, and: over !== state, xor: over === state }[paste.mode]) written.add(x, y, 1, 0)
  })
  if (paste.mode === 'and') return written.finish()
  const under = paste.mode === 'xor' ? new CellIndex(present) : undefined
  forEachCellOf(cells, (x, y, state, colour) => {
    if (state && under?.at(x, y).state !== state) written.add(x, y, 1, state, colour)
  })
  return written.finish()
}

export function wipe(world: World, { region, outside = false }: Pick<ChangeOf<'wipe'>, 'region' | 'outside'>): World {
  const emptied = new CellsWriter()
  world.forEachCell(outside ? WHOLE_PLANE : region, (x, y) => {
    if (holds(region, x, y) !== outside) emptied.add(x, y, 1, 0)
  })
  world.put(emptied.finish(), MID_GREY)
  return world
}

/** Where a move takes each cell of its region. */
export function placeOf(change: ChangeOf<'move'>): (x: number, y: number) => Point {
  const { region, to, turn } = change
  return turn
    ? turning(region, destinationOf(change), turn)
    : (x, y) => ({ x: x + to.x - region.x, y: y + to.y - region.y })
}

/** A region's cells land on what is there, with their colours and agents. Ground stays where it is. */
export function move(world: World, change: ChangeOf<'move'>): World {
  const [{ region }, to, place] = [change, destinationOf(change), placeOf(change)]
  const carried = placeCells(cellsIn(world, region), place)
  if (!world.takeOver) {
    wipe(world, { region }).put(carried, MID_GREY)
    return world
  }

  const [landing, there] = [new CellIndex(carried), new CellIndex(cellsIn(world, to))]
  const moved = emptyWorld(world.setup, world.generation)
  moved.takeOver!(world, {
    place(x, y) {
      if (!holds(region, x, y)) return holds(to, x, y) && landing.at(x, y).state ? OFF_THE_GRID : { x, y }
      const cell = place(x, y)
      const givesWay =
        !landing.at(cell.x, cell.y).state && !holds(region, cell.x, cell.y) && there.at(cell.x, cell.y).state
      return givesWay ? OFF_THE_GRID : cell
    },
  })
  for (const [layer, levels] of Object.entries(world.ground ?? {})) moved.ground![layer].set(levels)
  return moved
}
