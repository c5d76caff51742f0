import type { Rect } from './rect'
import type { World } from './world'

/** What a picture of a whole board shows: its grid, or the rectangle around its cells, or one empty cell. */
export const frameOf = (world: World): Rect => world.setup.grid ?? world.bounds() ?? { x: 0, y: 0, width: 1, height: 1 }
