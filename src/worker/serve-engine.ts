import { expose, transfer, type Endpoint } from 'comlink'
import type * as Formats from '../formats'
import { loadModels, modelOf, modelOfSaved } from '../models'
import type { Job } from '../room/ports'
import type { Model } from '../world/model'
import type { Picture } from '../world/picture'
import { problem } from '../world/problem'
import { carryProblems } from './problems'
import { Worlds } from './worlds'

export interface ServedEngine extends Worlds {
  loadTheRest(): void
}

const NEED_FORMATS = ['read', 'write', 'preview', 'loadTheRest']

/** Answers calls to `Worlds` from another thread. The readers of files, and each model, are loaded when a call needs them. */
export function serveEngine(endpoint?: Endpoint): void {
  let formats: typeof Formats
  let last: Promise<unknown> = Promise.resolve()
  const worlds = Object.assign(
    new Worlds(
      () => performance.now(),
      () => formats,
    ),
    { loadTheRest() {} },
  )

  async function answer(method: keyof ServedEngine, args: unknown[]): Promise<unknown> {
    // Out of turn, so that the boards run on meanwhile.
    if (NEED_FORMATS.includes(method)) {
      const mayNameAnyModel = method !== 'write' && (method !== 'read' || String(args[0]).includes('<'))
      ;[formats] = await loading(Promise.all([import('../formats'), loadModels(mayNameAnyModel ? undefined : [])]))
    }
    const result = last.then(async () => {
      if (method === 'run') await loading(loadModels(modelsOf(args[1] as Job)))
      const value = (worlds[method] as (...args: unknown[]) => unknown)(...args)
      return method === 'picture' ? handedOver(value as Picture) : value
    })
    last = result.catch(() => undefined)
    return result
  }

  carryProblems()
  const calls = {
    get:
      (_: object, method: keyof ServedEngine) =>
      (...args: unknown[]) =>
        answer(method, args),
  }
  expose(new Proxy({}, calls), endpoint)
}

const loading = <T>(code: Promise<T>): Promise<T> => code.catch(() => Promise.reject(problem('notLoaded')))

function modelsOf({ start, legs }: Job): Model[] {
  const first = start && ('empty' in start ? modelOf(start.empty) : modelOfSaved(start.bytes))
  return [first ?? [], ...legs.map(({ change }) => (change?.kind === 'load' ? modelOf(change.setup) : []))].flat()
}

/** A picture is taken for every frame, so its pixels are not copied. */
const handedOver = (picture: Picture): Picture =>
  transfer(
    picture,
    [picture.pixels, picture.looks, picture.ground].flatMap((part) => part?.buffer ?? []),
  )
