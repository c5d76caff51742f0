import type { Rect } from './rect'
import type { Model, World } from './world'

export interface Summary {
  model: string
  rule: string | null
  generation: number
  population: number
  counts: Record<string, number>
  bounds: Rect | null
  hash: string
}

export const populationOf = (counts: number[]): number => counts.slice(1).reduce((sum, count) => sum + count, 0)

export function summarise(world: World, model: Model): Summary {
  const counts = world.counts()
  return {
    model: model.name,
    rule: world.setup.parameters.rule?.toString() ?? null,
    generation: world.generation,
    population: populationOf(counts),
    counts: Object.fromEntries(model.states.map((name, state) => [name, counts[state]])),
    bounds: world.bounds(),
    hash: world.hash(),
  }
}
