// No delivery depends on a colour, so the births of a batch are coloured after it, in their order.
import { channelsAt, meanOf, reciprocalOf } from '../../../life/bits/assembly/means'
import { ALIVE, OFFSETS, ON_EDGE } from '../layout'
import { edgeChannelsOf } from './grid'
import { BATCH } from './picks'

const MID_GREY = 0x808080
/** For each, the cell and its mind. */
const BIRTHS = memory.data(8 * BATCH)

let colours = 0
/** The ring of the neighbours that count. */
let parents = 0

export function setColouring(coloursAt: i32, ring: i32): void {
  colours = coloursAt
  parents = ring
}

/** Gives the new length of BIRTHS. A death is written too, because a branch could not be predicted. */
export function noteBirth(length: i32, cell: i32, mind: i32): i32 {
  store<i32>(length, cell, BIRTHS)
  store<i32>(length, mind, BIRTHS + 4)
  return length + 8 * ((~mind >> ALIVE) & 1)
}

export function colourBirths(length: i32): void {
  for (let at = 0; at < length; at += 8) {
    const cell = load<i32>(at, BIRTHS)
    const mind = load<i32>(at, BIRTHS + 4)
    const channels = mind & (1 << ON_EDGE) ? edgeChannelsOf(cell) : 0
    let sums = i16x8.splat(0)
    for (let ring = mind & parents; ring; ring &= ring - 1) {
      const word = 4 * ctz(ring)
      const parent = channels ? load<i32>(channels + word) >> 3 : cell + load<i32>(word, OFFSETS)
      sums = i16x8.add(sums, inline.always(channelsAt(colours + 4 * parent)))
    }
    const count = popcnt(mind & parents)
    store<i32>(colours + 4 * cell, count ? inline.always(meanOf(sums, reciprocalOf(count))) : MID_GREY)
  }
}
