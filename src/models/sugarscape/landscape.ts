import type { Grid } from '../../world/grid'

export const MOST_SUGAR = 255
export const PEAK = 4

/** On a map of 50 by 50: the summits, and the squared distances within which each terrace lies. */
const MAP_SIDE = 50
const SUMMITS = [
  [15, 34],
  [37, 11],
]
const TERRACES = [441, 256, 121, 30]

/** Two hills of sugar, stretched to the grid. */
export function twoHills({ width, height }: Grid): Uint8Array {
  return new Uint8Array(width * height).map((_, cell) => {
    const x = ((cell % width) * MAP_SIDE) / width
    const y = (Math.floor(cell / width) * MAP_SIDE) / height
    let distance = Infinity
    for (const [u, v] of SUMMITS) distance = Math.min(distance, (x - u) * (x - u) + (y - v) * (y - v))
    let capacity = 0
    while (distance <= TERRACES[capacity]) capacity++
    return capacity
  })
}
