import { expose, transfer } from 'comlink'
import type { Picture } from '../world/picture'
import { carryProblems } from './problems'
import { Worlds } from './worlds'

/** A picture is taken for every frame, so its pixels are handed over and not copied. */
class WorkerWorlds extends Worlds {
  override picture(...request: Parameters<Worlds['picture']>): Picture {
    const picture = super.picture(...request)
    return transfer(
      picture,
      [picture.pixels, picture.looks, picture.ground].flatMap((part) => part?.buffer ?? []),
    )
  }
}

carryProblems()
expose(new WorkerWorlds(() => performance.now()))
