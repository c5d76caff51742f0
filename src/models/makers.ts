// A model's code is loaded when a world of it is first needed, and from then on worlds are made without waiting.
import type { Model, WorldMaker } from '../world/model'
import { problem } from '../world/problem'
import type { Setup } from '../world/world'
import { MODELS } from './list'
import { modelOf } from './setup'

export const CODE = import.meta.glob<(model: Model) => WorldMaker>('./*/world.ts', { import: 'makerOf' })

const makers = new Map<Model, WorldMaker>()

export async function loadModels(models: readonly Model[] = MODELS): Promise<void> {
  const load = async (model: Model) => makers.set(model, (await CODE[`./${model.name}/world.ts`]())(model))
  await Promise.all(models.filter((model) => !makers.has(model)).map(load))
}

export function makerFor(setup: Setup): WorldMaker {
  const maker = makers.get(modelOf(setup))
  if (!maker) throw problem('notLoaded')
  return maker
}
