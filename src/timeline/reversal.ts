// Taking back a drawing or a setting by another of its kind.
import { statesOf } from '../models'
import { CellIndex, cellsIn, forEachCellOf } from '../world/cell-index'
import { CellsWriter, measureCells } from '../world/cells'
import { NO_COLOUR, type Rgb } from '../world/colour'
import { holds, WHOLE_PLANE, type Rect } from '../world/rect'
import type { World } from '../world/world'
import type { ChangeOf } from './change'
import { writtenBy } from './editing'
import { applyChange } from './replay'

export type Reversible = ChangeOf<'draw' | 'set'>

export interface Reversal {
  /** Missing if nothing that the change wrote is left. */
  inverse?: Reversible
  /** Whether the change and then its inverse leave the hash as it was. Cells alone cannot bring back an agent. */
  isExact: boolean
}

/** `before` is the world that the change landed on, and is used up. */
export function reverse(change: Reversible, before: World, now: World): Reversal {
  if (now.setup.model !== change.model) return { isExact: false }
  const hash = change.kind === 'draw' && !before.takeOver ? undefined : before.hash()
  const [inverse, after] = change.kind === 'draw' ? undraw(change, before, now) : unset(change, before, now)
  return { inverse, isExact: hash === undefined || hash === (inverse ? applyChange(after, inverse) : after).hash() }
}

/** Puts back the cells that still hold what the drawing wrote. */
function undraw(drawing: ChangeOf<'draw'>, before: World, now: World): [Reversible | undefined, World] {
  const { model, colour, layer } = drawing
  const written = writtenBy(drawing, before)
  const area = measureCells(written).bounds
  if (!area) return [undefined, before]
  const held = reader(before, area, layer)
  const after = applyChange(before, drawing)
  const [wrote, present] = [reader(after, area, layer), reader(now, area, layer)]
  const states = layer ? Infinity : statesOf(now.setup).length

  const writer = new CellsWriter()
  forEachCellOf(written, (x, y) => {
    const [was, became] = [held(x, y), wrote(x, y)]
    const fits = was.state < states && holds(now.setup.grid ?? WHOLE_PLANE, x, y)
    if (fits && !isAlike(was, became) && isAlike(became, present(x, y)))
      writer.add(x, y, 1, Math.round(was.state), was.colour)
  })
  const cells = writer.finish()
  return [
    measureCells(cells).bounds ? { kind: 'draw', model, cells, colour, ...(layer && { layer }) } : undefined,
    after,
  ]
}

/** Puts back the parameters that still have the values that the setting gave them. */
function unset(setting: ChangeOf<'set'>, before: World, now: World): [Reversible | undefined, World] {
  const earlier = Object.entries(before.setup.parameters).filter(
    ([name, value]) => setting.parameters[name] !== value && setting.parameters[name] === now.setup.parameters[name],
  )
  const inverse = earlier.length > 0 ? { ...setting, parameters: Object.fromEntries(earlier) } : undefined
  return [inverse, applyChange(before, setting)]
}

type Value = { state: number; colour: Rgb }

const isAlike = (a: Value, b: Value): boolean => a.state === b.state && a.colour === b.colour

/** Reads an area as it is at this moment: its cells, or a layer's levels as states. */
function reader(world: World, area: Rect, layer?: string): (x: number, y: number) => Value {
  if (!layer) {
    const index = new CellIndex(cellsIn(world, area))
    return (x, y) => index.at(x, y)
  }
  const [levels, grid] = [world.ground![layer].slice(), world.setup.grid!]
  return (x, y) => ({ state: levels[(y - grid.y) * grid.width + x - grid.x], colour: NO_COLOUR })
}
