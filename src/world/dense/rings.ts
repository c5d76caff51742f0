import type { Lattice } from './lattice'

/** Finds `Lattice.ringWith` for every cell, four at a time, which is several times faster than one by one. */
export class Rings {
  private readonly rings: Uint8Array

  constructor(private readonly lattice: Lattice) {
    this.rings = new Uint8Array(lattice.size)
  }

  /** Looks for one value, or for each cell's own entry in an array. The answer lasts until the next. */
  with(values: Uint8Array, wanted: number | Uint8Array): Uint8Array {
    const { rings, lattice } = this
    const { width, size } = lattice
    if (typeof wanted === 'number') rings.fill(wanted)
    else rings.set(wanted)
    const [from, to] = [values, rings].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset, size))
    for (let first = 0; first < size; first += width) {
      const end = first + width
      let cell = first
      if (first > 0 && end < size) {
        rings[cell] = lattice.ringWith(values, rings[cell], cell)
        cell = findInside(from, to, width, first + 1, end - 1)
      }
      for (; cell < end; cell++) rings[cell] = lattice.ringWith(values, rings[cell], cell)
    }
    return rings
  }
}

/** Replaces what cells want with their rings, as far as there are four of them before `end`. Gives where it stopped. */
function findInside(values: DataView, rings: DataView, width: number, cell: number, end: number): number {
  for (; cell + 4 <= end; cell += 4) {
    const wanted = rings.getInt32(cell, true)
    const above = cell - width
    const below = cell + width
    const others =
      (nonZero(values.getInt32(above, true) ^ wanted) >>> 7) |
      (nonZero(values.getInt32(above + 1, true) ^ wanted) >>> 6) |
      (nonZero(values.getInt32(cell + 1, true) ^ wanted) >>> 5) |
      (nonZero(values.getInt32(below + 1, true) ^ wanted) >>> 4) |
      (nonZero(values.getInt32(below, true) ^ wanted) >>> 3) |
      (nonZero(values.getInt32(below - 1, true) ^ wanted) >>> 2) |
      (nonZero(values.getInt32(cell - 1, true) ^ wanted) >>> 1) |
      nonZero(values.getInt32(above - 1, true) ^ wanted)
    rings.setInt32(cell, ~others, true)
  }
  return cell
}

/** The top bit of each byte that is not 0. */
const nonZero = (bytes: number): number => (((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes) & 0x80808080
