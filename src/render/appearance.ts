import { looksOf, modelOf } from '../models'
import type { BoardState } from '../timeline/board-state'
import { NO_COLOUR, type Rgb } from '../world/colour'
import type { Grid } from '../world/grid'
import type { Look } from '../world/look'
import type { Model } from '../world/model'

/** How a board in some state is drawn. */
export class Appearance {
  readonly model: Model
  readonly looks: Look[]
  readonly grid?: Grid

  constructor({ setup, notes }: Pick<BoardState, 'setup' | 'notes'>) {
    this.model = modelOf(setup)
    this.looks = looksOf(setup, notes.looks)
    this.grid = setup.grid
  }

  /** The colour that a cell will have once it is on the board. */
  colourOf(state: number, own: Rgb, player: Rgb): Rgb {
    if (!this.model.hasPlayerColours) return this.looks.at(state)?.colour ?? player
    return own === NO_COLOUR ? player : own
  }
}
