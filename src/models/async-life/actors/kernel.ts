import { nthDirection, type Lattice } from '../../../world/dense/lattice'
import { DX, DY } from '../../../world/grid'
import type { Random } from '../../../world/random'
import { starter } from '../../../world/wasm'
import type { Colony } from '../colony'
import { BINARY } from './binary'
import { channelFrom } from './channels'
import { DIRECTIONS, EDGE_CHANNELS, GAP, MINDS, OFFSETS, OUTCOMES, RANDOM, SENDINGS } from './layout'

type Step = (width: number, height: number, parents: number, coloursAt: number, channelsAt: number) => void

const start = starter<Step>(BINARY)

/** Steps a colony's actors, given what they have heard and what they await. */
export type Kernel = (heard: Uint8Array, awaited: Uint8Array, random: Random) => void

/** The kernel is handed everything for each generation, so edits need not know of it. */
export function startKernel(colony: Colony): Kernel | undefined {
  const { width, height, size, margins } = colony.lattice
  const coloursAt = MINDS + 4 * size + GAP
  const channelsAt = coloursAt + 4 * size
  // Eight channels may be written past the last.
  const started = start(tablesOf(colony.lattice), channelsAt + 32 * (size + 1))
  if (!started) return undefined
  const { buffer } = started.memory
  const generator = new Int32Array(buffer, RANDOM, 4)
  const outcomes = new Uint8Array(buffer, OUTCOMES, colony.outcomes.length)
  const colours = new Int32Array(buffer, coloursAt, size)
  // In the order of `packMinds`.
  const part = (i: number): Uint8Array => new Uint8Array(buffer, channelsAt + 4 * size * i, size)

  return (heard, awaited, random) => {
    const changing = [heard, colony.alive, awaited]
    for (const [i, values] of [...changing, colony.allRings(), margins].entries()) part(i).set(values)
    colours.set(colony.colours)
    outcomes.set(colony.outcomes)
    generator.set(random.save())
    started.step(width, height, colony.parents, coloursAt, channelsAt)
    random.load(generator)
    colony.colours.set(colours)
    for (const [i, values] of changing.entries()) values.set(part(i))
  }
}

/** The part of the kernel's memory that follows from the grid alone. */
function tablesOf(lattice: Lattice): Uint8Array {
  const { width, height, size, offsets } = lattice
  const words = new Int32Array(EDGE_CHANNELS / 4 + 16 * (width + height))
  words.set(offsets, OFFSETS / 4)
  for (let i = 0; i < 8 * 256; i++) words[DIRECTIONS / 4 + i] = nthDirection(i >> 3, i & 7)

  for (let square = 0; square < 512; square++) {
    for (let direction = 0, at = SENDINGS / 4 + 8 * square; direction < 8; direction++) {
      const isAwaited = (square >> (3 * (DY[direction] + 1) + DX[direction] + 1)) & 1
      if (!isAwaited) words[at++] = 8 * offsets[direction] + (direction ^ 4)
    }
  }

  let at = EDGE_CHANNELS / 4
  for (const [first, stride, count] of [
    [0, 1, width],
    [size - width, 1, width],
    [0, width, height],
    [width - 1, width, height],
  ]) {
    for (let i = 0; i < 8 * count; i++) words[at++] = channelFrom(lattice, first + stride * (i >> 3), i & 7)
  }
  return new Uint8Array(words.buffer)
}
