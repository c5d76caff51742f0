// Every method of a world's handle crosses between threads as the same single call.
import type { WorldHandle } from '../room/ports'

type Method = Exclude<keyof WorldHandle, 'id'>
export type Call = (id: number, method: Method, args: unknown[]) => Promise<unknown>

/** Gives `Engine.open`, for an engine that answers `call`. */
export function handlesOver(call: Call): () => WorldHandle {
  let lastId = 0
  return () =>
    new Proxy({ id: ++lastId } as WorldHandle, {
      // With a `then`, a handle would be taken for a promise.
      get: ({ id }, name: keyof WorldHandle | 'then') =>
        name === 'id' ? id : name === 'then' ? undefined : (...args: unknown[]) => call(id, name, args),
    })
}
