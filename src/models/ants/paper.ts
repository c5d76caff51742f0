import { across, MOORE, NOWHERE } from '../../world/grid'
import type { Random } from '../../world/random'
import { CEILING } from '.'
import { FOOD, NEST, type Colony } from './colony'
import type { Forager } from './forager'

const DECREMENT = 2
const DIFFUSION = 0.001
const ANTS_PER_CELL = 10
/** Added to every level, so that a searcher may also take a cell that has none. */
const BASE_LEVEL = 0.001
const AHEAD = MOORE.map((heading) => [(heading + 7) % 8, heading, (heading + 1) % 8])

function tenthPower(x: number): number {
  const square = x * x
  const fourth = square * square
  return fourth * fourth * square
}

/** The ants of Panait and Luke's "Ant Foraging Revisited" (2004). */
export class PaperForager implements Forager {
  readonly birthsPerStep = 2
  readonly lifetime = 500
  private readonly crowds: Uint16Array
  /** It ends in a row of zeros, which stands for what lies beyond a finite edge. */
  private readonly rowSums: Float64Array

  constructor(private readonly colony: Colony) {
    this.crowds = new Uint16Array(colony.lattice.size)
    this.rowSums = new Float64Array(colony.lattice.size + colony.lattice.width)
  }

  firstHeading(random: Random): number {
    return random.below(8)
  }

  walk(turns: Int32Array, random: Random): void {
    const { colony, crowds } = this
    for (const ant of turns) crowds[colony.cells[ant]]++
    for (const ant of turns) {
      crowds[colony.cells[ant]]--
      this.act(ant, random)
      crowds[colony.cells[ant]]++
    }
    for (const ant of turns) crowds[colony.cells[ant]] = 0
  }

  /** Each level moves a little towards the mean of its 3 by 3 block, which is summed first along rows. */
  spread(levels: Float32Array): void {
    const { rowSums } = this
    const { width, height, edges } = this.colony.lattice.grid
    const [west, east] = [-1, width].map((x) => across(edges, width, x))
    for (let first = 0; first < levels.length; first += width) {
      const last = first + width - 1
      let left = west < 0 ? 0 : levels[first + west]
      let level = levels[first]
      for (let cell = first; cell < last; cell++) {
        const right = levels[cell + 1]
        rowSums[cell] = left + level + right
        left = level
        level = right
      }
      rowSums[last] = left + level + (east < 0 ? 0 : levels[first + east])
    }
    for (let y = 0; y < height; y++) {
      const [north, south] = [across(edges, height, y - 1), across(edges, height, y + 1)]
      const rows = 1 + +(north >= 0) + +(south >= 0)
      const [above, below] = [((north < 0 ? height : north) - y) * width, ((south < 0 ? height : south) - y) * width]
      for (let x = 0, cell = y * width; x < width; x++, cell++) {
        const sum = rowSums[cell + above] + rowSums[cell] + rowSums[cell + below]
        const columns = west >= 0 ? 3 : 1 + +(x > 0) + +(x < width - 1)
        const level = levels[cell]
        levels[cell] = level + DIFFUSION * (sum / (rows * columns) - level)
      }
    }
  }

  private act(ant: number, random: Random): void {
    const { colony } = this
    const [cell, followed, laid] = [colony.cells[ant], colony.followedBy(ant), colony.laidBy(ant)]
    const usable = (directions: number[]): number[] =>
      directions.filter((direction) => {
        const to = colony.walkable(cell, direction)
        return to !== NOWHERE && this.crowds[to] < ANTS_PER_CELL
      })
    const levelAt = (direction: number): number => followed[colony.lattice.beside(cell, direction)]
    const strongest = (directions: number[]): number => {
      const most = Math.max(...directions.map(levelAt))
      const best = directions.filter((direction) => levelAt(direction) === most)
      return best[random.below(best.length)]
    }

    const allRound = usable(MOORE)
    if (allRound.length === 0) return
    const isAtStart = colony.land[cell] === (colony.carrying[ant] ? FOOD : NEST)
    const ahead = usable(AHEAD[isAtStart ? strongest(allRound) : colony.headings[ant] & 7])
    const candidates = ahead.length > 0 ? ahead : allRound
    const weights = candidates.map((direction) => tenthPower(BASE_LEVEL + levelAt(direction)))
    const direction = colony.carrying[ant] ? strongest(candidates) : candidates[drawFrom(weights, random)]

    laid[cell] = isAtStart ? CEILING : Math.max(laid[cell], this.highestAround(cell, laid) - DECREMENT)
    colony.move(ant, direction)
  }

  private highestAround(cell: number, levels: Float32Array): number {
    const { lattice } = this.colony
    let highest = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = lattice.beside(cell, direction)
      if (neighbour !== NOWHERE) highest = Math.max(highest, levels[neighbour])
    }
    return highest
  }
}

/** A place in a list, as likely as its weight. */
function drawFrom(weights: number[], random: Random): number {
  let left = (weights.reduce((sum, weight) => sum + weight) * random.uint32()) / 2 ** 32
  const drawn = weights.findIndex((weight) => (left -= weight) < 0)
  return drawn < 0 ? weights.length - 1 : drawn
}
