// A world of any model as bytes, for a disk or a peer.
import { decodeAny, encodeAny } from 'lib0/buffer'
import type { Model } from '../world/model'
import { problem } from '../world/problem'
import type { Setup, World } from '../world/world'
import { makerFor } from './makers'
import { modelOf, setupFor } from './setup'

const SAVED_VERSION = 1

interface SavedWorld {
  v: number
  setup: Setup
  generation: number
  saved: Uint8Array
}

export function saveWorld(world: World): Uint8Array {
  const { setup, generation } = world
  return encodeAny({ v: SAVED_VERSION, setup, generation, saved: world.save() } satisfies SavedWorld)
}

/** The model whose code `loadWorld` will need, unless the bytes are damaged. */
export function modelOfSaved(bytes: Uint8Array): Model | undefined {
  try {
    return modelOf((decodeAny(bytes) as SavedWorld).setup)
  } catch {
    return undefined
  }
}

/** The bytes may come from a disk or a peer, so this throws unless they give the world with that hash. */
export function loadWorld(bytes: Uint8Array, hash: string): World {
  const { v, setup, generation, saved } = decodeAny(bytes) as SavedWorld
  if (v !== SAVED_VERSION || !Number.isSafeInteger(generation)) throw problem('damagedData')
  const world = makerFor(setup).load(setupFor(modelOf(setup), setup.parameters, setup.grid), generation, saved)
  if (world.hash() !== hash) throw problem('damagedData')
  return world
}
