import type { Setup } from '../world/world'
import { startsAfresh, stateAt, type Moment, type Placement } from './moment'
import type { Change } from './change'

/** Some steps from a moment, and then perhaps a placement. */
export interface Leg {
  from: Moment
  steps: number
  change?: Change
  to: Moment
}

/** The cheapest way to compute a world: from one that is held, or from an empty one, along some legs. */
export interface Route<Held> {
  start: { held: Held } | { empty: Setup }
  legs: Leg[]
}

/** The held world with the same last placement as `limit`, and the highest tick that does not pass it. */
type FindHeld<Held> = (limit: Moment) => Held | undefined

/** Walks back from the goal, through restores, to the first world that is held or needs no history. */
export function findRoute<Held extends { position: { tick: number } }>(
  goal: Moment,
  findHeld: FindHeld<Held>,
): Route<Held> {
  const legs: Leg[] = []
  let limit = goal
  let next: Placement | undefined
  for (;;) {
    const { last } = limit
    const found = findHeld(limit)
    const from = { last, tick: found?.position.tick ?? last?.tick ?? 0 }
    const change = next?.applied && !next.restored ? next.edit.change : undefined
    const to = next ? { last: next, tick: next.tick } : goal
    legs.push({ from, steps: limit.tick - from.tick, change, to })

    if (found) return { start: { held: found }, legs: legs.reverse() }
    if (!last || startsAfresh(last)) {
      if (last) legs.push({ from, steps: 0, change: last.edit.change, to: from })
      return { start: { empty: stateAt(from).setup }, legs: legs.reverse() }
    }
    limit = last.restored ?? { last: last.previous, tick: last.tick }
    next = last
  }
}

/** A rough measure of a route's cost, in generations. */
export const lengthOf = (legs: Leg[]): number => legs.reduce((sum, leg) => sum + leg.steps + (leg.change ? 1 : 0), 0)
