// Which rooms are open in some tab. On plain HTTP there are no locks, and no room counts as open.
import { problem } from '../world/problem'

/** A room that has just been left may still be finishing its last write. */
const CLOSES_WITHIN_MS = 1500

/** Gives a function that ends this. */
export function markInUse(name: string): () => void {
  let release!: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  navigator.locks?.request(name, { mode: 'shared' }, () => released).catch(() => undefined)
  return release
}

export async function checkUnused(name: string): Promise<void> {
  await navigator.locks
    ?.request(name, { signal: AbortSignal.timeout(CLOSES_WITHIN_MS) }, () => undefined)
    .catch(() => Promise.reject(problem('roomInUse')))
}
