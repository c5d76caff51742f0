// A channel is a cell and a direction in which it listens: 8 * cell + direction.
import type { Lattice } from '../../../world/dense/lattice'
import { DX, DY, NOWHERE } from '../../../world/grid'

/** The direction at 3 * (dy + 1) + dx + 1. */
const DIRECTION_AT = [7, 0, 1, 6, NOWHERE, 2, 5, 4, 3]

/** The channel on which a message sent in a direction arrives: the opposite one, unless a mirror turns it back. */
export function channelFrom(lattice: Lattice, cell: number, direction: number): number {
  const receiver = lattice.beside(cell, direction)
  if (receiver === NOWHERE) return NOWHERE
  if (lattice.grid.edges !== 'mirror') return receiver * 8 + (direction ^ 4)
  const dx = receiver % lattice.width === cell % lattice.width ? DX[direction] : -DX[direction]
  const dy = Math.floor(receiver / lattice.width) === Math.floor(cell / lattice.width) ? DY[direction] : -DY[direction]
  return receiver * 8 + DIRECTION_AT[3 * (dy + 1) + dx + 1]
}
