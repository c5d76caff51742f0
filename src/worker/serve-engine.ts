import { expose, transfer, type Endpoint } from 'comlink'
import { loadModels, modelOf, modelOfSaved, MODELS } from '../models'
import type { Engine, Job } from '../room/ports'
import type { Model } from '../world/model'
import type { Picture } from '../world/picture'
import { problem } from '../world/problem'
import { Turns } from '../world/turns'
import type * as Files from './files'
import { carryProblems } from './problems'
import { Worlds } from './worlds'

export interface ServedEngine extends Engine {
  preview(text: string): Promise<Files.Preview>
  /** Fetches now what would otherwise be fetched when a call needs it. */
  loadTheRest(): Promise<void>
  /** Resolves once every earlier call has been answered. */
  untilIdle(): Promise<void>
}

/** Answers calls from another thread. While one waits for code to load, only those on the same slot wait with it. */
export function serveEngine(endpoint?: Endpoint): void {
  const worlds = new Worlds(() => performance.now())
  const turns = new Turns()
  const onSlot =
    <Args extends unknown[], Result>(task: (slot: string, ...args: Args) => Result | Promise<Result>) =>
    (slot: string, ...args: Args): Promise<Result> =>
      turns.take(() => task.call(worlds, slot, ...args), [slot])
  /** Loads the models that this text needs, or with no text all of them. */
  const reading = <Result>(task: (files: typeof Files) => Result, text?: string): Promise<Result> =>
    turns.take(async () => {
      const files = await loadFiles()
      await loading(loadModels(text === undefined ? MODELS : files.modelsToRead(text)))
      return task(files)
    })

  const engine: ServedEngine = {
    run: onSlot(async (slot, job: Job) => {
      await loading(loadModels(modelsOf(job)))
      return worlds.run(slot, job)
    }),
    picture: onSlot((slot, viewport, style) => handedOver(worlds.picture(slot, viewport, style))),
    reverse: (slot, change, present) => turns.take(() => worlds.reverse(slot, change, present), [slot, present]),
    write: onSlot(async (slot, format, notes) => (await loadFiles()).writeWorld(worlds.world(slot), format, notes)),
    hash: onSlot(worlds.hash),
    save: onSlot(worlds.save),
    summary: onSlot(worlds.summary),
    sample: onSlot(worlds.sample),
    identify: onSlot(worlds.identify),
    cellsIn: onSlot(worlds.cellsIn),
    shares: onSlot(worlds.shares),
    pattern: onSlot(worlds.pattern),
    free: onSlot(worlds.free),
    read: (text, options) => reading((files) => files.readPattern(text, options), text),
    preview: (text) => reading((files) => files.preview(text)),
    loadTheRest: () => reading(() => undefined),
    untilIdle: () => turns.untilIdle(),
  }
  carryProblems()
  expose(engine, endpoint)
}

const loading = <T>(code: Promise<T>): Promise<T> =>
  code.catch((cause: unknown) => {
    console.warn(cause)
    throw problem('notLoaded')
  })

const loadFiles = (): Promise<typeof Files> => loading(import('./files'))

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
