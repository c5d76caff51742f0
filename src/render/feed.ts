import { equalityDeep } from 'lib0/function'
import type { Drawing, Viewable } from '../room/replaying/lookback'
import { isSameMoment, type Moment } from '../timeline/moment'
import { forEachRun } from '../world/cells'
import type { Picture, Style, Viewport } from '../world/picture'
import type { Point } from '../world/rect'

/** A larger drawing would take longer to paint than it does to land. */
const MOST_OVERLAY_BYTES = 40_000

type DatedPicture = Picture & { moment: Moment | null }

/** The latest picture of a board, and the drawings that it lacks. */
export class Feed {
  picture?: DatedPicture
  isFetching = false
  private takenWith?: { source: Viewable; style: Style }

  constructor(public source: Viewable) {}

  isCurrent(viewport: Viewport, style: Style): boolean {
    const { picture, takenWith, source } = this
    if (!picture || !source.shown || takenWith?.source !== source || takenWith.style !== style) return false
    return isSameMoment(picture.moment, source.shown) && equalityDeep(picture.viewport, viewport)
  }

  /** `prepare` may put off the moment at which the new picture takes the place of the old. */
  async fetch(viewport: Viewport, style: Style, prepare: (picture: DatedPicture) => Promise<void>): Promise<void> {
    const { source } = this
    this.isFetching = true
    try {
      const picture = await source.picture(viewport, style)
      await prepare(picture)
      this.picture = picture
      this.takenWith = { source, style }
    } finally {
      this.isFetching = false
    }
  }

  missingDrawings(): Drawing[] {
    return this.source
      .drawingsAfter(this.picture?.moment ?? null)
      .filter(({ cells }) => cells.length <= MOST_OVERLAY_BYTES)
  }

  /** As this person sees it, with what is drawn over the picture. */
  stateOf(cell: Point): number {
    let shown = 0
    if (this.picture?.viewport.block === 1) {
      const { viewport, looks } = this.picture
      shown = looks[(cell.y - viewport.y) * viewport.width + cell.x - viewport.x] ?? 0
    }
    for (const { cells } of this.missingDrawings().filter(({ layer }) => !layer)) {
      forEachRun(cells, (x, y, length, state) => {
        if (y === cell.y && x <= cell.x && cell.x < x + length) shown = state
      })
    }
    return shown
  }
}
