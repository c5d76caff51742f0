// A generation of actors, as `Actors.advancePlainly` computes it.
import { ALIVE, AWAITED, DIRECTIONS, MINDS, OUTCOMES, RANDOM, TRUTH } from '../layout'
import { colourBirths, noteBirth, setColouring } from './births'
import { setGrid } from './grid'
import { packMinds, unpackMinds } from './minds'
import { BATCH, drawBatch, fetchAhead, pickOf } from './picks'
import { append, change } from './sending'

/** Keeps the compilers from dropping loads whose only purpose is to fill the cache. */
const SINK = memory.data(4)

// Buffers that reached the generator would damage it, so such a kernel refuses to start.
if (__data_end > usize(RANDOM)) unreachable()

/** The channels in flight lie from `first` up to `end`. */
export function step(width: i32, height: i32, parents: i32, colours: i32, first: i32): void {
  setGrid(width, height)
  setColouring(colours, parents)
  const size = width * height
  packMinds(size, first, 4 * size)
  let end = listAwaited(size, first)
  for (let cell = 0; cell < size; cell += BATCH) end = changeUnsatisfied(cell, min(cell + BATCH, size), end)
  for (let left = (end - first) >> 2; left > 0; left -= BATCH) end = deliver(min(left, BATCH), first, end)
  unpackMinds(size, first, 4 * size)
}

function listAwaited(size: i32, end: i32): i32 {
  for (let cell = 0; cell < size; cell++) {
    const awaited: i32 = load<u8>(4 * cell, MINDS + AWAITED / 8)
    end = inline.always(append(end, cell, DIRECTIONS + 32 * awaited, popcnt(awaited)))
  }
  return end
}

function changeUnsatisfied(from: i32, to: i32, end: i32): i32 {
  let births = 0
  for (let cell = from; cell < to; cell++) {
    const mind = load<i32>(4 * cell, MINDS)
    if (inline.always(isSatisfied(mind))) continue
    births = inline.always(noteBirth(births, cell, mind))
    end = inline.always(change(cell, mind, mind, end))
  }
  colourBirths(births)
  return end
}

function deliver(count: i32, first: i32, end: i32): i32 {
  drawBatch(count)
  let fetched = 0
  let births = 0
  for (let i = 0; i < count; i++) {
    fetched ^= inline.always(fetchAhead(i, first, end))
    const pick = inline.always(pickOf(i, first, end))
    const channel = load<i32>(pick)
    store<i32>(pick, load<i32>((end -= 4)))
    const cell = channel >> 3
    const bit = 1 << (channel & 7)
    const before = load<i32>(4 * cell, MINDS)
    const mind = before ^ ((before ^ (before >> TRUTH)) & bit) ^ (bit << AWAITED)
    if (inline.always(isSatisfied(mind))) {
      store<i32>(4 * cell, mind, MINDS)
    } else {
      births = inline.always(noteBirth(births, cell, mind))
      end = inline.always(change(cell, before, mind, end))
    }
  }
  store<i32>(SINK, fetched)
  colourBirths(births)
  return end
}

function isSatisfied(mind: i32): bool {
  return load<u8>(mind & 0x1ff, OUTCOMES) === ((mind >> ALIVE) & 1)
}
