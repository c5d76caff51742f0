import { isTransport, type Edit } from '../../timeline/edit'
import { fork, positionOf, type Moment } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import { isNotable, setAsideAt } from '../../timeline/set-aside'
import type { Notify } from '../notices'

/** Tells the people in this tab what became of the edits of a timeline that they were on, and of their own. */
export class MergeReport {
  /** Where this tab was when its timeline was set aside. */
  private left?: Moment
  private readonly ownPlaced = new WeakSet<Edit>()

  constructor(
    private readonly session: string,
    private readonly board: string,
    private readonly path: Path,
    private readonly notify: Notify,
  ) {}

  /** Call it after the path has moved from `before` to `now`. */
  update(before: Moment, now: Moment): void {
    const { board, path } = this
    if (before.last === now.last && before.tick <= now.tick) return
    for (const { edit, applied } of fork(before.last, now.last)[1]) {
      if (edit.session !== this.session || this.ownPlaced.has(edit)) continue
      this.ownPlaced.add(edit)
      if (!applied && !isTransport(edit) && !edit.needs) this.notify({ kind: 'skipped', board, change: edit.change })
    }

    this.left ??= before
    const timeline = setAsideAt(this.left, now)
    const { end, edits, generations } = timeline
    if (!edits.every((edit) => path.placementOf(edit))) return
    this.left = undefined
    if (!isNotable(timeline)) return
    const skipped = edits.filter((edit) => !path.placementOf(edit)?.applied).map(({ change }) => change.kind)
    const landed = edits.length - skipped.length
    this.notify({ kind: 'merged', board, setAside: positionOf(end), landed, skipped, generations })
  }
}
