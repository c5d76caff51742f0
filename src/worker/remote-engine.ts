import { wrap, type Endpoint } from 'comlink'
import type { Job } from '../room/ports'
import { carryProblems } from './problems'
import type { ServedEngine } from './serve-engine'

/** The engine, whose `Worlds` are on another thread. */
export function engineAt(thread: Endpoint): ServedEngine {
  carryProblems()
  const worlds = wrap<ServedEngine>(thread)
  return {
    run: (slot, job) => worlds.run(slot, { ...job, legs: job.legs.map(withOwnBuffers) }),
    hash: (slot) => worlds.hash(slot),
    save: (slot) => worlds.save(slot),
    summary: (slot) => worlds.summary(slot),
    picture: (slot, viewport, style) =>
      worlds.picture(slot, viewport, { ...style, looks: style.looks.map((look) => ({ ...look, image: undefined })) }),
    preview: (text) => worlds.preview(text),
    loadTheRest: () => worlds.loadTheRest(),
    untilIdle: () => worlds.untilIdle(),
    sample: (slot) => worlds.sample(slot),
    identify: (slot, region) => worlds.identify(slot, region),
    cellsIn: (slot, region) => worlds.cellsIn(slot, region),
    shares: (slot, colours) => worlds.shares(slot, colours),
    reverse: (slot, change, present) => worlds.reverse(slot, change, present),
    pattern: (slot) => worlds.pattern(slot),
    write: (slot, format, notes) => worlds.write(slot, format, notes),
    read: (text, options) => worlds.read(text, options),
    free: (slot) => worlds.free(slot),
  }
}

/** Bytes that Yjs decoded are views of a whole update, and posting a view copies all of its buffer. */
function withOwnBuffers({ steps, change }: Job['legs'][number]): Job['legs'][number] {
  if (change?.kind === 'draw') return { steps, change: { ...change, cells: change.cells.slice() } }
  if (change?.kind !== 'load') return { steps, change }
  return { steps, change: { ...change, cells: change.cells.slice(), saved: change.saved?.slice(), notes: undefined } }
}
