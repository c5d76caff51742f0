import { measureCells } from '../cells'
import { MID_GREY } from '../colour'
import { LIMITS } from '../limits'
import type { Model, WorldMaker } from '../model'
import { problem } from '../problem'

/** For a model whose worlds are tiles of 32 by 32 cells, and save as nothing but their cells. */
export const tiledMaker =
  (create: WorldMaker['create']) =>
  (model: Model): WorldMaker => ({
    create,
    load(setup, generation, saved) {
      measureCells(saved)
      if ((model.memoryBytesFor?.(saved, setup) ?? 0) > LIMITS.worldBytes) throw problem('outOfMemory')
      const world = create(setup, generation)
      world.put(saved, MID_GREY)
      return world
    },
  })
