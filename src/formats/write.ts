import { summarise } from '../models'
import { NO_NOTES, type Notes } from '../world/pattern'
import { excerpt, problem } from '../world/problem'
import type { World } from '../world/world'
import { writeCsv } from './csv'
import { writeLife106 } from './life-10x'
import { writeMacrocell } from './macrocell-writer'
import { drawRows } from './matrix-writer'
import { writePairs } from './pairs'
import { writePlaintext } from './plaintext'
import { writePng } from './png'
import { writeRle } from './rle-writer'
import { writeScenario } from './scenario/writer'
import { FORMATS, type Format } from './names'

const WRITERS: Record<Format, (world: World, notes: Notes) => string> = {
  rle: writeRle,
  cells: writePlaintext,
  life106: writeLife106,
  mc: writeMacrocell,
  pairs: writePairs,
  matrix: (world) => drawRows(world),
  csv: writeCsv,
  xml: writeScenario,
  png: writePng,
  json: (world) => `${JSON.stringify(summarise(world))}\n`,
}

export function writeWorld(world: World, format: string, notes = NO_NOTES): string {
  const known = FORMATS.find((name) => name === format)
  if (!known) throw problem('unknownFormat', { format: excerpt(String(format)), known: FORMATS.join(', ') })
  return WRITERS[known](world, notes)
}
