// Colours newborns in place, which is safe: births write only empty cells and read only live ones.
import { COLOURS, IS_CONWAY, NEEDS_COLOURS, OWN_SIDE, TINT, VOID } from '../layout'
import { blockOf, cornerOf, edgesAt, fillWindow, offsetAt, placeIn, sideAt, sidesOfEdges, TO_CENTRE } from './window'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

/** 2^15 / n, rounded up. A rounding multiplication by it gives the mean of n bytes, rounded half up. */
const RECIPROCALS = memory.data<i16>([0, 32767, 16384, 10923, 8192, 6554, 5462, 4682, 4096])
/** The cells that are on no edge of a tile. */
const INSIDE = memory.data(128, 16)
/** The births that `colourInside` takes, and the others. */
const INNER = memory.data(128, 16)
const OUTER = memory.data(128, 16)

for (let word = 1; word < 31; word++) store<i32>(4 * word, 0x7ffffffe, INSIDE)

/** Gives the sides that a changed colour stirs, or NEEDS_COLOURS if the tile has no room for it. */
export function colourBirths(tile: usize, rows: usize, next: usize): i32 {
  const colours = bytesAt(get(tile, COLOURS))
  const hasShortCut = i32x4.splat(colours && get(VOID, IS_CONWAY) ? -1 : 0)
  let noInner = 0
  let noOuter = 0
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const births = v128.andnot(v128.load(next + at), v128.load(tile + rows + at))
    const inner = v128.and(births, v128.and(v128.load(at, INSIDE), hasShortCut))
    v128.store(at, inner, INNER)
    v128.store(at, v128.xor(births, inner), OUTER)
    noInner = (noInner >>> 4) | (i32x4.bitmask(i32x4.eq(inner, i32x4.splat(0))) << 28)
    noOuter = (noOuter >>> 4) | (i32x4.bitmask(i32x4.eq(inner, births)) << 28)
  }
  if (!~(noInner & noOuter)) return 0
  fillWindow(tile, rows)
  return colourInside(~noInner, colours) | colourAnywhere(~noOuter, colours, tile)
}

/**
 * For B3/S23's births with all three parents in their own tile. `words` has a bit for each word that has any. It is one loop over them
 * all, since the end of a loop for each word could not be predicted.
 */
function colourInside(words: i32, colours: usize): i32 {
  const third = v128.load16_splat(2 * 3, RECIPROCALS)
  let changes = 0
  while (words) {
    const word = ctz(words)
    const births = load<i32>(4 * word, INNER)
    store<i32>(4 * word, births & (births - 1), INNER)
    words = select(words, words & (words - 1), births & (births - 1))

    const corner = cornerOf(word, ctz(births))
    const parents = inline.always(blockOf(word, ctz(births)))
    const first = v128.load8x8_u(colours + offsetAt(placeIn(corner, parents, 0)))
    const second = v128.load8x8_u(colours + offsetAt(placeIn(corner, parents, 1)))
    const last = v128.load8x8_u(colours + offsetAt(placeIn(corner, parents, 2)))
    const colour = meanOf(i16x8.add(i16x8.add(first, second), last), third)
    const own = colours + offsetAt(corner + TO_CENTRE)
    changes |= load<i32>(own) ^ colour
    store<i32>(own, colour)
  }
  return changes ? OWN_SIDE : 0
}

function colourAnywhere(words: i32, colours: usize, tile: usize): i32 {
  let edges = 0
  while (words) {
    const word = ctz(words)
    const births = load<i32>(4 * word, OUTER)
    store<i32>(4 * word, births & (births - 1), OUTER)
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
    const place = placeIn(corner, parents, 0)
    const source = beside(tile, sideAt(place))
    const colours = bytesAt(get(source, COLOURS))
    sums = i16x8.add(sums, v128.load8x8_u(select<usize>(colours + offsetAt(place), source + bytesAt(TINT), colours)))
  } while ((parents &= parents - 1))
  return meanOf(sums, reciprocal)
}

function meanOf(sums: v128, reciprocal: v128): i32 {
  const means = i16x8.q15mulr_sat_s(sums, reciprocal)
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(means, means), 0)
}
