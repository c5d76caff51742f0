import { placeCells } from './cell-index'
import { cellsFrom, CellsWriter, type Cells } from './cells'
import { MID_GREY, type Rgb } from './colour'
import { holds, WHOLE_PLANE, type Rect } from './rect'
import { placeOf, writtenByPaste, type Paste, type RegionMove } from './regions'
import type { CellVisitor, World } from './world'

/** Edits regions a cell at a time, for a world that is small enough to visit every one. */
export abstract class CellwiseWorld {
  abstract put(cells: Cells, colour: Rgb): void
  abstract forEachCell(region: Rect, visit: CellVisitor): void

  cellsIn(region: Rect): Cells {
    return cellsFrom((cells) => this.forEachCell(region, (x, y, state, colour) => cells.add(x, y, 1, state, colour)))
  }

  paste(cells: Cells, colour: Rgb, { mode, frame }: Paste): void {
    this.put(writtenByPaste(cells, mode, this.cellsIn(frame)), colour)
  }

  wipe(region: Rect, outside = false): void {
    const emptied = new CellsWriter()
    this.forEachCell(outside ? WHOLE_PLANE : region, (x, y) => {
      if (holds(region, x, y) !== outside) emptied.add(x, y, 1, 0)
    })
    this.put(emptied.finish(), MID_GREY)
  }

  moveRegion(this: World, move: RegionMove): World {
    const carried = placeCells(this.cellsIn(move.region), placeOf(move))
    this.wipe(move.region)
    this.put(carried, MID_GREY)
    return this
  }
}
