import type { Change, ChangeOf } from '../../timeline/change'
import { CellIndex, filterCells, placeCells } from '../../world/cell-index'
import { joinCells, measureCells, NO_CELLS, type Cells } from '../../world/cells'
import type { Rgb } from '../../world/colour'
import { holds, type Rect } from '../../world/rect'
import { destinationOf, placeOf } from '../../world/regions'

interface CarriedOn {
  running: boolean
  colour: Rgb
  progress: { generation: number }
  cellsIn(region: Rect): Promise<Cells>
}

/**
 * A selection that is moved again and again. A move takes all that its rectangle holds, so by itself the second would
 * pick up whatever the first had landed on. This leaves that behind, for as long as the board stands still.
 */
export class Carry {
  /** What lies under the selection, and the part of that which still shows. */
  private under = NO_CELLS
  private showing = NO_CELLS
  private generation?: number

  /** The changes that make the next move. */
  async changesFor(move: ChangeOf<'move'>, board: CarriedOn): Promise<Change[]> {
    const { region, model } = move
    const to = destinationOf(move)
    const [held, ahead] = board.running ? [] : await Promise.all([board.cellsIn(region), board.cellsIn(to)])
    if (!held || !ahead || board.progress.generation !== this.generation) this.under = this.showing = NO_CELLS
    if (!held || !ahead) return [move]

    const showing = new CellIndex(this.showing)
    const landing = new CellIndex(
      placeCells(
        filterCells(held, (x, y) => !showing.at(x, y).state),
        placeOf(move),
      ),
    )
    const isFree = (x: number, y: number): boolean => !landing.at(x, y).state
    const draw = (cells: Cells): Change[] =>
      measureCells(cells).bounds ? [{ kind: 'draw', model, cells, colour: board.colour }] : []
    const changes = [...draw(filterCells(this.showing, () => true, 0)), move, ...draw(filterCells(this.under, isFree))]

    this.under = joinCells(
      filterCells(ahead, (x, y) => !holds(region, x, y)),
      filterCells(this.under, (x, y) => holds(to, x, y)),
    )
    this.showing = filterCells(this.under, isFree)
    this.generation = board.progress.generation
    return changes
  }
}
