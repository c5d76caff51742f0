import { NOWHERE } from '../../world/grid'
import type { Random } from '../../world/random'
import { NO_HEADING, type Colony } from './colony'
import type { Forager } from './forager'

/** What is left of a level one cell away: across an edge, and across a corner, where it is 0.9 to the power √2. */
const CUT = [0.9, 0.8616]
const MOMENTUM = 0.8
const WANDERING = 0.1

/** The ants of the AntsForage model in the MASON toolkit. */
export class MasonForager implements Forager {
  readonly birthsPerStep = 1
  readonly lifetime = Infinity

  constructor(private readonly colony: Colony) {}

  firstHeading(): number {
    return NO_HEADING
  }

  walk(turns: Int32Array, random: Random): void {
    for (const ant of turns) {
      this.lay(ant)
      const direction = this.aim(ant, random)
      if (direction !== NOWHERE) this.colony.move(ant, direction)
    }
  }

  private lay(ant: number): void {
    const { colony } = this
    const [cell, levels] = [colony.cells[ant], colony.laidBy(ant)]
    let nearby = CUT[0] * levels[cell]
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = colony.lattice.beside(cell, direction)
      if (neighbour !== NOWHERE) nearby = Math.max(nearby, CUT[direction & 1] * levels[neighbour])
    }
    levels[cell] = Math.max(levels[cell], nearby + colony.rewarded[ant])
    colony.rewarded[ant] = 0
  }

  private aim(ant: number, random: Random): number {
    const { colony } = this
    const [cell, levels] = [colony.cells[ant], colony.followedBy(ant)]
    let [aim, strongest, ties] = [NOWHERE, -1, 0]
    for (let direction = 0; direction < 8; direction++) {
      const to = colony.walkable(cell, direction)
      if (to === NOWHERE || levels[to] < strongest) continue
      ties = levels[to] === strongest ? ties + 1 : 1
      strongest = levels[to]
      if (ties === 1 || random.below(ties) === 0) aim = direction
    }

    // One of the nine ways to wander is to stand still, which leaves the aim as it was.
    let other = NO_HEADING
    if (strongest === 0 && colony.headings[ant] !== NO_HEADING) {
      if (random.chance(MOMENTUM)) other = colony.headings[ant]
    } else if (random.chance(WANDERING)) {
      other = random.below(9)
    }
    return other === NO_HEADING || colony.walkable(cell, other) === NOWHERE ? aim : other
  }
}
