import { readPattern, writeWorld } from '../formats'
import { modelOf, setupFor, worldFrom } from '../models'
import { MID_GREY } from '../world/colour'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import type { World } from '../world/world'
import { concerning, nameOf, readText, writeText } from './io'

const STEPS_BETWEEN_MEMORY_CHECKS = 256

export interface RunOptions {
  generations: number
  rule?: string
  format: string
  output: string
}

export async function run(file: string, { generations, rule, format, output }: RunOptions): Promise<void> {
  const pattern = await concerning(nameOf(file), async () => readPattern(await readText(file)))
  if (rule !== undefined) {
    pattern.setup = await concerning('--rule', () =>
      setupFor(modelOf(pattern.setup), { ...pattern.setup.parameters, rule }),
    )
  }
  const world = worldFrom(pattern, MID_GREY)
  await concerning(nameOf(file), () => advance(world, generations))
  await writeText(output, writeWorld(world, format))
}

function advance(world: World, generations: number): void {
  for (let taken = 1; taken <= generations; taken++) {
    world.step()
    if (taken % STEPS_BETWEEN_MEMORY_CHECKS === 0 && world.memoryBytes() > LIMITS.worldBytes)
      throw problem('outOfMemory')
  }
}
