import { ALIVE, AWAITED, MINDS, ON_EDGE, SENDINGS, TRUTH } from '../layout'
import { edgeChannelsOf, width } from './grid'

/** For a square of nine cells, in rows of four words: the direction in which each hears the centre, as a ring. */
const LISTENING = memory.data<i32>([8, 16, 32, 0, 4, 0, 64, 0, 2, 1, 128, 0], 16)

/** Flips a cell whose mind has gone from `stored` to `mind`, and tells its neighbours. Gives the list's new end. */
export function change(cell: i32, stored: i32, mind: i32, end: i32): i32 {
  const flipped = mind ^ (1 << ALIVE)
  if (mind & (1 << ON_EDGE)) {
    store<i32>(4 * cell, flipped, MINDS)
    return sendFromEdge(cell, end)
  }
  // The cell's own mind is written with its row, since reading a vector stalls on a word that was just stored.
  const none = i32x4.splat(0)
  const square =
    inline.always(tellThree(cell - width, 0, none)) |
    inline.always(tellThree(cell, 1, i32x4.replace_lane(none, 1, stored ^ flipped))) |
    inline.always(tellThree(cell + width, 2, none))
  return inline.always(append(end, cell, SENDINGS + 32 * square, 8 - popcnt(square)))
}

/** Adds channels that are listed as from a cell's first. Eight are written, of which `count` are kept. */
export function append(end: i32, cell: i32, list: i32, count: i32): i32 {
  const first = i32x4.splat(cell << 3)
  v128.store(end, i32x4.add(first, v128.load(list)))
  v128.store(end, i32x4.add(first, v128.load(list, 16)), 16)
  return end + 4 * count
}

/** Tells one row of the square, and gives that row's bits of those who awaited a message already. */
function tellThree(middle: i32, row: i32, flips: v128): i32 {
  const rings = v128.load(16 * row, LISTENING)
  const awaited = i32x4.shl(rings, AWAITED)
  const minds = v128.load(4 * middle, MINDS - 4)
  v128.store(4 * middle, v128.or(v128.xor(v128.xor(minds, flips), i32x4.shl(rings, TRUTH)), awaited), MINDS - 4)
  return i32x4.bitmask(i32x4.gt_s(v128.and(minds, awaited), i32x4.splat(0))) << (3 * row)
}

function sendFromEdge(cell: i32, end: i32): i32 {
  const channels = edgeChannelsOf(cell)
  for (let direction = 0; direction < 8; direction++) {
    const channel = load<i32>(channels + 4 * direction)
    if (channel < 0) continue
    const receiver = channel >> 3
    const bit = 1 << (channel & 7)
    const mind = load<i32>(4 * receiver, MINDS)
    store<i32>(4 * receiver, (mind ^ (bit << TRUTH)) | (bit << AWAITED), MINDS)
    store<i32>(end, channel)
    end += select(0, 4, mind & (bit << AWAITED))
  }
  return end
}
