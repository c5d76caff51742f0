import { usualFormat, writeWorld } from '../formats'
import { writeGif } from '../formats/gif'
import { leftOut } from '../formats/left-out'
import { fileOf, isPicture, type Format } from '../formats/names'
import { seriesHeader, seriesRow } from '../formats/series'
import { canBeVast, patternOf, seriesOf, takeSteps, withShortCut, worldFrom } from '../models'
import { filmOf } from '../models/bench/studies'
import { FAR, fitsTiles, ShortCut, TreeWorld } from '../models/hashlife/hashlife'
import { MID_GREY } from '../world/colour'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { exactFiguresOf } from '../world/trace'
import type { World } from '../world/world'
import { checkWritable, concerning, nameOf, openOutput, writeOutput } from './io'
import { open, type OpenOptions } from './open'
import { Progress } from './progress'

const SLICE_MS = 50

export interface RunOptions extends OpenOptions {
  generations: number
  engine: 'auto' | 'direct' | 'hashlife'
  format?: Format
  frames?: number
  output: string
  series?: string
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const { engine, generations } = options
  const pattern = await open(file, options)
  const opened = worldFrom(pattern, MID_GREY)
  const started = await concerning(`--engine ${engine}`, () => onEngine(opened, engine, generations))
  await checkWritable(options.output)
  await concerning(nameOf(file), () => advance(started, options))
  const ended = started instanceof ShortCut ? started.result : started
  // A reduced picture of a tree is not quite that of tiles.
  const world = isPicture(options.format) ? onTiles(ended) : ended
  const format = options.format ?? usualFormat(world.setup)
  const written = await concerning(`--format ${format}`, () =>
    format === 'gif'
      ? writeGif(filmOf(world, { looks: pattern.notes?.looks ?? [], frames: options.frames }))
      : writeWorld(world, format, pattern.notes),
  )
  await writeOutput(options.output, fileOf(format, written))
  const lost = new Intl.ListFormat('en-GB').format(leftOut(format, world.setup))
  if (lost) console.error(`lifemesh: --format ${format}: This leaves out the ${lost}. --format xml keeps everything.`)
}

function onEngine(world: World, engine: RunOptions['engine'], generations: number): World {
  // What opens as a vast board is taken for an ordinary one if it can be, so that every engine prints the same.
  if (world instanceof TreeWorld && fitsTiles(world)) world.become(MID_GREY)
  if (engine === 'hashlife' && !canBeVast(world.setup)) throw problem('cannotBeVast')
  if (engine !== 'direct')
    return withShortCut(world, { insists: engine === 'hashlife', mayOutgrow: true, passesWalls: generations >= FAR })
  if (world.setup.vast) throw problem('tooVast')
  return onTiles(world)
}

const onTiles = (world: World): World =>
  world instanceof TreeWorld && !world.setup.vast ? worldFrom(patternOf(world), MID_GREY) : world

async function advance(world: World, { generations, series: seriesFile }: RunOptions): Promise<void> {
  const series = seriesFile === undefined ? undefined : await openOutput(seriesFile)
  await series?.write(seriesHeader(seriesOf(world.setup)) + seriesRow(world.generation, exactFiguresOf(world)))
  const progress = new Progress(generations)
  try {
    for (let taken = 0; taken < generations;) {
      const deadline = performance.now() + SLICE_MS
      const steps = takeSteps(world, series ? 1 : generations - taken, () => performance.now() > deadline)
      if (series && steps) await series.write(seriesRow(world.generation, exactFiguresOf(world)))
      if (!world.isJumping && world.memoryBytes() > LIMITS.worldBytes) throw problem('outOfMemory')
      progress.reach((taken += steps))
    }
  } finally {
    progress.end()
    await series?.close()
  }
}
