// Alan Hensel's letters for the ways in which live neighbours can lie around a cell, whatever their rotation or
// reflection. A ring is the eight neighbours as bits, clockwise from north.

const BITS: Record<string, number> = { N: 1, NE: 2, E: 4, SE: 8, S: 16, SW: 32, W: 64, NW: 128 }

/** One ring for each letter, for 1 to 4 neighbours. The letters for 5 to 7 name the same rings inside out. */
const SAMPLES: Record<string, string>[] = [
  {},
  { c: 'NE', e: 'N' },
  { a: 'N NE', c: 'NE SE', e: 'N E', i: 'N S', k: 'N SE', n: 'NE SW' },
  // prettier-ignore
  { a: 'N NE E', c: 'NE SE SW', e: 'N E S', i: 'NW N NE', j: 'N NE W', k: 'N E SW', n: 'N NE SE', q: 'N NE SW',
    r: 'N NE S', y: 'N SE SW' },
  // prettier-ignore
  { a: 'N NE E SE', c: 'NE SE SW NW', e: 'N E S W', i: 'N NE SE S', j: 'N NE S W', k: 'N NE SE W', n: 'N NE SE NW',
    q: 'N NE E SW', r: 'N NE E S', t: 'NW N NE S', w: 'N NE SW W', y: 'N NE SE SW', z: 'N NE S SW' },
]

/** The letters that may follow a count, in alphabetical order. */
export const lettersFor = (count: number): string[] => Object.keys(SAMPLES[Math.min(count, 8 - count)])

const turned = (ring: number): number => ((ring << 2) | (ring >> 6)) & 0xff
const mirrored = (ring: number): number =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((all, bit) => all | (((ring >> bit) & 1) << ((8 - bit) % 8)), 0)

/** Each ring's letter. Those of 0 and 8 neighbours have none. */
export const LETTER_OF_RING: string[] = Array<string>(256).fill('')
for (const [count, samples] of SAMPLES.entries()) {
  for (const [letter, directions] of Object.entries(samples)) {
    let ring = directions.split(' ').reduce((all, direction) => all | BITS[direction], 0)
    for (let turns = 0; turns < 4; turns++, ring = turned(ring)) {
      for (const image of [ring, mirrored(ring)]) {
        LETTER_OF_RING[image] = letter
        if (count < 4) LETTER_OF_RING[image ^ 0xff] = letter
      }
    }
  }
}
