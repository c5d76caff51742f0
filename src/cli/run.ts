import { existsSync } from 'node:fs'
import { readPattern, usualFormat, writeWorld } from '../formats'
import type { Reading, ReadOptions } from '../formats/reading'
import { seriesHeader, seriesRow } from '../formats/series'
import { seriesOf, worldFrom } from '../models'
import { EXAMPLES } from '../models/examples'
import { MID_GREY } from '../world/colour'
import { LIMITS } from '../world/limits'
import { Problem, problem } from '../world/problem'
import { figuresOf } from '../world/trace'
import type { World } from '../world/world'
import { concerning, failureOf, nameOf, openOutput, readText, tell, writeText } from './io'

const STEPS_BETWEEN_MEMORY_CHECKS = 256

export interface RunOptions {
  generations: number
  rule?: string
  seed?: number
  set?: Record<string, string>
  format?: string
  output: string
  series?: string
  lenient?: boolean
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const { generations, format, output } = options
  const pattern = await open(file, options)
  const world = worldFrom(pattern, MID_GREY)
  const series = options.series === undefined ? undefined : await openOutput(options.series)
  await series?.write(seriesHeader(seriesOf(world.setup)))
  await concerning(nameOf(file), async () => {
    for (let taken = 0; taken <= generations; taken++) {
      if (taken > 0) advance(world)
      if (series) await series.write(seriesRow(world.generation, figuresOf(world)))
    }
  })
  await series?.close()
  await writeText(output, writeWorld(world, format ?? usualFormat(world.setup), pattern.notes))
}

/** Reads a file, or an example if there is no file of that name, and tells what was assumed. */
async function open(file: string, { rule, seed, set, lenient }: RunOptions): Promise<Reading> {
  const example = existsSync(file) ? undefined : EXAMPLES.find(({ id }) => id === file)
  const text = example?.text ?? (await concerning(nameOf(file), () => readText(file)))
  const given = rule ?? set?.rule
  const ruleFile = given && /\.rule$/i.test(given) ? given : undefined
  const parameters = { ...set, ...(given !== undefined && { rule: given }) }
  if (ruleFile) parameters.rule = await concerning(ruleFile, () => readText(ruleFile))

  try {
    const reading = readPattern(text, { lenient, seed, parameters } satisfies ReadOptions)
    for (const remark of reading.remarks) tell(nameOf(file), remark)
    return reading
  } catch (error) {
    const override = error instanceof Problem ? error.override : undefined
    const option = override === 'rule' ? (ruleFile ?? (rule === undefined ? '--set' : '--rule')) : '--set'
    throw failureOf(override ? option : nameOf(file), error)
  }
}

function advance(world: World): void {
  world.step()
  const isDue = world.generation % STEPS_BETWEEN_MEMORY_CHECKS === 0
  if (isDue && world.memoryBytes() > LIMITS.worldBytes) throw problem('outOfMemory')
}
