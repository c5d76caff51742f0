import { fits } from '../../timeline/board-state'
import type { Change } from '../../timeline/change'
import { isTransport, type Edit } from '../../timeline/edit'
import {
  fork,
  generationAt,
  historyOf,
  momentBefore,
  placedAt,
  positionOf,
  startsAfresh,
  type Placement,
} from '../../timeline/moment'
import type { Reversible } from '../../timeline/reversal'
import { problem } from '../../world/problem'
import type { Conductor } from '../conducting/conductor'
import type { Host } from '../context'
import { hashAt, reversalAt } from '../replaying/side-replay'
import type { EditQueue } from './edit-queue'
import { areAllPlaced } from './in-flight'

const MOST_ACTS = 200
/** Edits wait behind their author's own steps, and a pause would wait behind this. */
const LANDS_WITHIN_MS = 5000

/** The edits of one thing that a person did. */
interface Act {
  edits: Edit[]
  /** For an undo that restored: other people's later changes, made again. */
  repeats: Edit[]
}

/** Takes back this session's own changes to a board, and nobody else's. A redo is the undoing of an undo. */
export class Undo {
  private readonly done: Act[] = []
  private readonly undone: Act[] = []
  /** Whatever follows an act and is in here has been undone already, or is such an undoing. */
  private readonly own = new WeakSet<Edit>()

  constructor(
    private readonly host: Host,
    private readonly board: string,
    private readonly queue: EditQueue,
  ) {}

  get canUndo(): boolean {
    return this.done.length > 0
  }

  get canRedo(): boolean {
    return this.undone.length > 0
  }

  record(written: Edit[]): void {
    const edits = written.filter((edit) => !isTransport(edit) && edit.change.kind !== 'describe')
    if (edits.length === 0) return
    for (const edit of edits) this.own.add(edit)
    this.push(this.done, { edits, repeats: [] })
    this.undone.length = 0
  }

  undo(): Promise<boolean> {
    return this.queue.inTurn(() => this.invertLast(this.done, this.undone))
  }

  redo(): Promise<boolean> {
    return this.queue.inTurn(() => this.invertLast(this.undone, this.done))
  }

  private get conductor(): Conductor {
    return this.host.conductorOf(this.board)
  }

  private push(acts: Act[], act: Act): void {
    if (acts.push(act) > MOST_ACTS) acts.shift()
  }

  private write(change: Change): Edit {
    const edit = this.queue.write(change)
    this.own.add(edit)
    return edit
  }

  private async invertLast(from: Act[], to: Act[]): Promise<boolean> {
    if (from.length === 0) return false
    await this.untilOwnEditsShow()
    const act = from[from.length - 1]
    const landed = act.edits
      .flatMap((edit) => this.conductor.path.placementOf(edit) ?? [])
      .filter(({ applied }) => applied)
    const [first] = landed
    const change = landed.length === 1 ? first.edit.change : undefined
    const later = first && this.changesAfter(landed.at(-1)!, act)
    let inverse: Act | undefined
    if (change?.kind === 'draw' || change?.kind === 'set') {
      inverse = await this.reverse(first, change, act)
    } else if (later?.some(startsAfresh)) {
      // It can never be undone now, and must not stand in the way of what came before it.
      from.pop()
      throw problem('replacedSince')
    } else if (later) {
      inverse = await this.restore(landed, act)
    }
    from.pop()
    if (inverse?.edits.length) this.push(to, inverse)
    return !!inverse?.edits.length
  }

  private async untilOwnEditsShow(): Promise<void> {
    const { host } = this
    const areShown = (): boolean => {
      const { frontier, replayer } = this.conductor
      const isShown = !!replayer.at && placedAt(replayer.at) >= placedAt(frontier)
      return isShown && host.isReady() && areAllPlaced(this.conductor, host.context.session)
    }
    await host.until(areShown, LANDS_WITHIN_MS)
    if (!areShown()) throw problem('stillLanding')
  }

  private async reverse(placement: Placement, change: Reversible, act: Act): Promise<Act> {
    const { context } = this.host
    const { slot } = this.conductor.replayer
    const { inverse, isExact } = await reversalAt(context, this.board, momentBefore(placement), change, slot)
    const needsRestore = !isExact && this.isAsItLeft(placement, act)
    // Written even then, because unlike a restore it lands whatever others have done unseen.
    const edits = inverse ? [this.write(inverse)] : []
    const restoring = needsRestore ? await this.restore([placement], act) : undefined
    return { edits: [...edits, ...(restoring?.edits ?? [])], repeats: restoring?.repeats ?? [] }
  }

  /** Whether no generation has passed, and nobody has changed anything, since a placement. */
  private isAsItLeft(placement: Placement, act: Act): boolean {
    const isSameGeneration =
      generationAt(this.conductor.frontier) === generationAt({ last: placement, tick: placement.tick })
    return isSameGeneration && this.changesAfter(placement, act)?.length === 0
  }

  /** Goes back to before an act, and makes other people's later changes again. */
  private async restore(landed: Placement[], act: Act): Promise<Act> {
    const target = momentBefore(landed[0])
    const hash = (await hashAt(this.host.context, this.board, target))!
    const { last: seen } = this.conductor.frontier
    const later = this.changesAfter(landed.at(-1)!, act) ?? []
    const restore = this.write({ kind: 'restore', to: positionOf(target), hash })
    const undoing = { edits: [restore], repeats: this.repeat(later) }
    void this.repeatWhatCrossed(undoing, seen).catch(() => undefined)
    return undoing
  }

  /** Others may have drawn while the restore was on its way to the leader. */
  private async repeatWhatCrossed({ edits: [restore], repeats }: Act, seen: Placement | null): Promise<void> {
    await this.host.until(() => !!this.conductor.path.placementOf(restore))
    const placement = this.conductor.path.placementOf(restore)
    if (!placement?.applied) return
    const crossed = fork(seen, placement.previous)[1].filter(
      (other) => isRepeatable(other) && other.edit.session !== restore.session,
    )
    if (crossed.length > 0) await this.queue.inTurn(() => repeats.push(...this.repeat(crossed)))
  }

  private repeat(placements: Placement[]): Edit[] {
    const suits = (change: Change): boolean => fits(change, { setup: this.queue.setup })
    return placements.flatMap(({ edit: { change } }) => (suits(change) ? this.queue.write(change) : []))
  }

  /** Oldest first, or undefined if the board has since gone back to before that placement. */
  private changesAfter(placement: Placement, { repeats }: Act): Placement[] | undefined {
    const later: Placement[] = []
    for (const other of historyOf(this.conductor.frontier)) {
      if (other === placement) return later.reverse()
      if (isRepeatable(other) && !this.own.has(other.edit) && !repeats.includes(other.edit)) later.push(other)
    }
    return undefined
  }
}

const isRepeatable = ({ applied, restored, edit }: Placement): boolean => applied && !restored && !isTransport(edit)
