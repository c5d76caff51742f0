// Colours newborns in place and in any order, which is safe: births write only empty cells and read only live ones.
import { COLOURS, IS_CONWAY, NEEDS_COLOURS, OWN_SIDE, TINT, VOID } from '../layout'
import { queueInnerBirths } from './inner-births'
import { RECIPROCALS } from './means'
import { blockOf, cornerOf, edgesAt, fillWindow, offsetAt, placeIn, sideAt, sidesOfEdges, TO_CENTRE } from './window'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

/** The tile's births that have not been seen to. */
const BIRTHS = memory.data(128, 16)

/** Gives the sides that a changed colour stirs, beyond `sides`, or NEEDS_COLOURS if the tile has no room for it. */
export function colourBirths(tile: usize, rows: usize, next: usize, sides: i32): i32 {
  const colours = bytesAt(get(tile, COLOURS))
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    v128.store(at, v128.andnot(v128.load(next + at), v128.load(tile + rows + at)), BIRTHS)
  }
  // The queue does not tell whether a colour has changed, so it is for tiles that stay awake anyway.
  if (colours && sides & OWN_SIDE && get(VOID, IS_CONWAY)) queueInnerBirths(BIRTHS, tile + rows, colours)
  const words = ~(emptyOfSixteen(BIRTHS) | (emptyOfSixteen(BIRTHS + 64) << 16))
  if (!words) return 0
  fillWindow(tile, rows)
  return colourEach(words, colours, tile)
}

/** A bit for each word that is 0. */
function emptyOfSixteen(at: usize): i32 {
  const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16))
  const high = i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48))
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)))
}

/** `words` has a bit for each word with births. It is one loop, since the end of one for each word could not be predicted. */
function colourEach(words: i32, colours: usize, tile: usize): i32 {
  let edges = 0
  while (words) {
    const word = ctz(words)
    const births = load<i32>(4 * word, BIRTHS)
    store<i32>(4 * word, births & (births - 1), BIRTHS)
    words = select(words, words & (words - 1), births & (births - 1))

    const corner = cornerOf(word, ctz(births))
    const colour = meanOfParents(tile, corner, inline.always(blockOf(word, ctz(births))))
    if (colours) {
      const own = colours + offsetAt(corner + TO_CENTRE)
      edges |= select(edgesAt(corner + TO_CENTRE), 0, load<i32>(own) !== colour)
      store<i32>(own, colour)
    } else if (colour !== get(tile, TINT)) {
      return NEEDS_COLOURS
    }
  }
  return sidesOfEdges(edges)
}

function meanOfParents(tile: usize, corner: i32, parents: i32): i32 {
  const reciprocal = v128.load16_splat(2 * popcnt(parents), RECIPROCALS)
  let sums = i16x8.splat(0)
  do {
    const place = placeIn(corner, parents)
    const source = beside(tile, sideAt(place))
    const colours = bytesAt(get(source, COLOURS))
    const colour = v128.load32_zero(select<usize>(colours + offsetAt(place), source + bytesAt(TINT), colours))
    sums = i16x8.add(sums, i16x8.extend_low_i8x16_u(colour))
  } while ((parents &= parents - 1))
  const means = i16x8.q15mulr_sat_s(sums, reciprocal)
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(means, means), 0)
}
