import { expose, transfer } from 'comlink'
import type { Picture, Viewport } from '../world/picture'
import { carryProblems } from './problems'
import { Worlds } from './worlds'

/** A picture is taken for every frame, so its pixels are handed over and not copied. */
class WorkerWorlds extends Worlds {
  override picture(slot: string, viewport: Viewport): Picture {
    const picture = super.picture(slot, viewport)
    return transfer(picture, [picture.pixels.buffer])
  }
}

carryProblems()
expose(new WorkerWorlds(() => performance.now()))
