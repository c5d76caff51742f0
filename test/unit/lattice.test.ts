import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Lattice, nthDirection, RING_SIZES } from '../../src/world/dense/lattice'
import { Rings } from '../../src/world/dense/rings'
import { across, DX, DY, NOWHERE } from '../../src/world/grid'
import { Random } from '../../src/world/random'

/** Those that a search of four bytes at once could take for each other. */
const VALUES = [0, 1, 2, 127, 128, 129, 255]

const side = fc.integer({ min: 1, max: 14 })
const grid = fc.record({ width: side, height: side, edges: fc.constantFrom('finite', 'toroidal', 'mirror') })

function naiveRing({ width, height, edges }, values, value, cell) {
  let ring = 0
  for (let direction = 0; direction < 8; direction++) {
    const x = across(edges, width, (cell % width) + DX[direction])
    const y = across(edges, height, Math.floor(cell / width) + DY[direction])
    if (x !== NOWHERE && y !== NOWHERE && values[y * width + x] === value) ring |= 1 << direction
  }
  return ring
}

test('rings are right on any grid, found one by one or all at once', () => {
  const property = fc.property(grid, fc.nat(), fc.constantFrom(...VALUES), (grid, seed, value) => {
    const lattice = new Lattice({ x: 0, y: 0, ...grid })
    const random = new Random(seed)
    const [values, wanted] = [0, 1].map(() =>
      new Uint8Array(lattice.size).map(() => VALUES[random.below(VALUES.length)]),
    )
    const rings = new Rings(lattice)
    const expected = wanted.map((own, cell) => naiveRing(grid, values, own, cell))
    expect(rings.with(values, wanted)).toEqual(expected)
    expect(rings.with(values, value)).toEqual(values.map((_, cell) => naiveRing(grid, values, value, cell)))
    for (const directions of [0xff, 0x55]) {
      const oneByOne = wanted.map((own, cell) => lattice.ringWith(values, own, cell, directions))
      expect(oneByOne).toEqual(expected.map((ring) => ring & directions))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test("a ring's directions come in order", () => {
  for (let ring = 0; ring < 256; ring++) {
    const directions = Array.from({ length: RING_SIZES[ring] }, (_, n) => nthDirection(ring, n))
    expect(directions).toEqual([0, 1, 2, 3, 4, 5, 6, 7].filter((direction) => (ring >> direction) & 1))
  }
})
