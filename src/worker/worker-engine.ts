import { wrap } from 'comlink'
import type { Engine, Job } from '../room/ports'
import { carryProblems } from './problems'
import type { Worlds } from './worlds'

/** Starts the engine in a Worker. */
export function startEngine(onFailure: () => void): Engine {
  carryProblems()
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('error', onFailure)
  const worlds = wrap<Worlds>(worker)
  return {
    run: (slot, job) => worlds.run(slot, withOwnBuffers(job)),
    hash: (slot) => worlds.hash(slot),
    save: (slot) => worlds.save(slot),
    summary: (slot) => worlds.summary(slot),
    picture: (slot, viewport) => worlds.picture(slot, viewport),
    pattern: (slot) => worlds.pattern(slot),
    write: (slot, format) => worlds.write(slot, format),
    read: (text) => worlds.read(text),
    free: (slot) => worlds.free(slot),
  }
}

/** Cells that Yjs decoded are views of a whole update, and posting a view copies all of its buffer. */
function withOwnBuffers({ start, legs }: Job): Job {
  return {
    start,
    legs: legs.map(({ steps, change }) => ({
      steps,
      change: change && 'cells' in change ? { ...change, cells: change.cells.slice() } : change,
    })),
  }
}
