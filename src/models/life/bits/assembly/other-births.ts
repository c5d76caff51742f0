// Colours those of B3/S23's births that `inner-births.ts` leaves. They wait in a queue too, because colours are seldom in
// the cache, and a loop that does little else can wait for several at once.
import { firstBirthIn, takeBirth } from './births'
import { channelsAt, meanOf, reciprocalOf } from './means'
import { stir } from './sides'
import { blockOf, colourOfFirst, cornerOf, offsetOfCentre, sidesOfCentre } from './window'

// An entry, in bytes: the addresses of its parents' colours and its own, its tile, and what to stir if its colour changes.
const PARENTS = 0
const CRADLE = 12
const TILE = 16
const SIDES = 20
const ENTRY = 24

const ROOM = 128 * ENTRY
const QUEUE = memory.data(ROOM, 16)

let queued: usize = 0

/** Takes the births in these words. The window must hold their tile. */
export function queueOtherBirths(words: i32, tile: usize, colours: usize, stirred: i32, nextDue: usize): void {
  while (words) {
    const word = ctz(words)
    const x = firstBirthIn(word)
    words = inline.always(takeBirth(words))
    const corner = cornerOf(word, x)
    const three = inline.always(blockOf(word, x))
    const two = three & (three - 1)
    const entry = queued
    store<i32>(entry, inline.always(colourOfFirst(tile, corner, three)), QUEUE + PARENTS)
    store<i32>(entry, inline.always(colourOfFirst(tile, corner, two)), QUEUE + PARENTS + 4)
    store<i32>(entry, inline.always(colourOfFirst(tile, corner, two & (two - 1))), QUEUE + PARENTS + 8)
    store<i32>(entry, colours + offsetOfCentre(corner), QUEUE + CRADLE)
    store<i32>(entry, tile, QUEUE + TILE)
    store<i32>(entry, sidesOfCentre(corner) & ~stirred, QUEUE + SIDES)
    queued = entry + ENTRY
    if (queued === ROOM) colourOtherBirths(nextDue)
  }
}

/** A missing tile is not asked for: where nothing is born, no colour matters. */
export function colourOtherBirths(nextDue: usize): void {
  const third = reciprocalOf(3)
  for (let entry: usize = 0, end = queued; entry < end; entry += ENTRY) {
    const first = channelsAt(load<i32>(entry, QUEUE + PARENTS))
    const second = channelsAt(load<i32>(entry, QUEUE + PARENTS + 4))
    const last = channelsAt(load<i32>(entry, QUEUE + PARENTS + 8))
    const colour = meanOf(i16x8.add(i16x8.add(first, second), last), third)
    const cradle = load<i32>(entry, QUEUE + CRADLE)
    const sides = select(load<i32>(entry, QUEUE + SIDES), 0, load<i32>(cradle) !== colour)
    store<i32>(cradle, colour)
    if (sides) stir(load<i32>(entry, QUEUE + TILE), sides, nextDue)
  }
  queued = 0
}
