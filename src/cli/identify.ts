import { identityText } from '../formats/identity-text'
import { worldFrom } from '../models'
import { identify as identityOf } from '../models/identify'
import { MID_GREY } from '../world/colour'
import { concerning, nameOf, STANDARD_STREAM, writeOutput } from './io'
import { open, type OpenOptions } from './open'

/** Without -g, the search also ends after a few seconds' worth of cells. */
const USUAL_PATIENCE = { generations: 10_000, cells: 50_000_000 }

export interface IdentifyOptions extends OpenOptions {
  generations?: number
}

export async function identify(file: string, { generations, ...options }: IdentifyOptions): Promise<void> {
  const world = worldFrom(await open(file, options), MID_GREY)
  const patience = generations === undefined ? USUAL_PATIENCE : { generations, cells: Infinity }
  const identity = await concerning(nameOf(file), () => identityOf(world, patience))
  await writeOutput(STANDARD_STREAM, `${identityText(identity)}\n`)
}
