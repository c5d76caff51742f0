import { usualFormat, writeWorld } from '../formats'
import { leftOut } from '../formats/left-out'
import { fileOf, type Format } from '../formats/names'
import { seriesHeader, seriesRow } from '../formats/series'
import { seriesOf, worldFrom } from '../models'
import { MID_GREY } from '../world/colour'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { figuresOf } from '../world/trace'
import type { World } from '../world/world'
import { checkWritable, concerning, nameOf, openOutput, writeOutput } from './io'
import { open, type OpenOptions } from './open'
import { Progress } from './progress'

const STEPS_BETWEEN_MEMORY_CHECKS = 256

export interface RunOptions extends OpenOptions {
  generations: number
  format?: Format
  output: string
  series?: string
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const pattern = await open(file, options)
  const world = worldFrom(pattern, MID_GREY)
  await checkWritable(options.output)
  await concerning(nameOf(file), () => advance(world, options))
  const format = options.format ?? usualFormat(world.setup)
  const written = await concerning(`--format ${format}`, () => writeWorld(world, format, pattern.notes))
  await writeOutput(options.output, fileOf(format, written))
  const lost = new Intl.ListFormat('en-GB').format(leftOut(format, world.setup))
  if (lost) console.error(`lifemesh: --format ${format}: This leaves out the ${lost}. --format xml keeps everything.`)
}

async function advance(world: World, { generations, series: seriesFile }: RunOptions): Promise<void> {
  const series = seriesFile === undefined ? undefined : await openOutput(seriesFile)
  await series?.write(seriesHeader(seriesOf(world.setup)) + seriesRow(world.generation, figuresOf(world)))
  const progress = new Progress(generations)
  try {
    for (let taken = 1; taken <= generations; taken++) {
      world.step()
      if (series) await series.write(seriesRow(world.generation, figuresOf(world)))
      if (taken % STEPS_BETWEEN_MEMORY_CHECKS === 0 && world.memoryBytes() > LIMITS.worldBytes)
        throw problem('outOfMemory')
      progress.reach(taken)
    }
  } finally {
    progress.end()
    await series?.close()
  }
}
