import { fits } from '../../timeline/change'
import { isTransport, originalOf, type Edit } from '../../timeline/edit'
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
import { LANDS_WITHIN_MS } from '../../timeline/timings'
import { problem } from '../../world/problem'
import type { Reversible } from '../ports'
import type { Replays } from '../replaying/replays'
import type { EditQueue } from './edit-queue'
import type { LiveBoard } from './live-board'

const MOST_ACTS = 200

/** The edits of one thing that a person did. */
type Act = Edit[]

/** Takes back this session's own changes to a board, and nobody else's. A redo is the undoing of an undo. */
export class Undo {
  private readonly done: Act[] = []
  private readonly undone: Act[] = []
  /** Whatever follows an act and is in here has been undone already, or is such an undoing. */
  private readonly own = new Set<string>()

  constructor(
    private readonly live: LiveBoard,
    private readonly queue: EditQueue,
    private readonly replays: Replays,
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
    // Acts only pass between the two lists, so this bounds both.
    if (this.done.push(this.claim(edits)) > MOST_ACTS) this.done.shift()
    this.undone.length = 0
  }

  undo(): Promise<boolean> {
    return this.queue.inTurn(() => this.invertLast(this.done, this.undone))
  }

  redo(): Promise<boolean> {
    return this.queue.inTurn(() => this.invertLast(this.undone, this.done))
  }

  private claim(act: Act): Act {
    for (const { id } of act) this.own.add(id)
    return act
  }

  private async invertLast(from: Act[], to: Act[]): Promise<boolean> {
    if (from.length === 0) return false
    await this.untilOwnEditsShow()
    const act = from[from.length - 1]
    const landed = act.flatMap((edit) => this.landingOf(edit) ?? [])
    const change = landed.length === 1 ? landed[0].edit.change : undefined
    const later = landed.length > 0 ? this.changesAfter(landed.at(-1)!) : undefined
    let inverse: Act = []
    if (change?.kind === 'draw' || change?.kind === 'set') {
      inverse = await this.reverse(landed[0], change)
    } else if (later?.some(startsAfresh)) {
      // It can never be undone now, and must not stand in the way of what came before it.
      from.pop()
      throw problem('replacedSince')
    } else if (later) {
      inverse = await this.restore(landed)
    }
    from.pop()
    if (inverse.length > 0) to.push(inverse)
    return inverse.length > 0
  }

  /** Where an edit was applied, or where another's undo last made it again. */
  private landingOf(edit: Edit): Placement | undefined {
    const { frontier, path } = this.live.conductor
    for (const placement of historyOf(frontier)) {
      if (placement.applied && originalOf(placement.edit) === edit.id) return placement
    }
    const placement = path.placementOf(edit)
    return placement?.applied ? placement : undefined
  }

  private async untilOwnEditsShow(): Promise<void> {
    const areShown = (): boolean => {
      const { frontier, replayer, session, areOwnEditsPlaced } = this.live
      return !!replayer.at && placedAt(replayer.at) >= placedAt(frontier) && session.ready && areOwnEditsPlaced
    }
    await this.live.loop.until(areShown, LANDS_WITHIN_MS)
    if (!areShown()) throw problem('stillLanding')
  }

  private async reverse(placement: Placement, change: Reversible): Promise<Act> {
    const { id, replayer } = this.live
    const { inverse, isExact } = await this.replays.reversalAt(id, momentBefore(placement), change, replayer.world)
    const needsRestore = !isExact && this.isAsItLeft(placement)
    // Written even then, because unlike a restore it lands whatever others have done unseen.
    const edits = this.claim(inverse ? [this.queue.write(inverse, { needs: originalOf(placement.edit) })] : [])
    return needsRestore ? [...edits, ...(await this.restore([placement]))] : edits
  }

  /** Whether no generation has passed, and nobody has changed anything, since a placement. */
  private isAsItLeft(placement: Placement): boolean {
    const then = generationAt({ last: placement, tick: placement.tick })
    return generationAt(this.live.frontier) === then && this.changesAfter(placement)?.length === 0
  }

  /** Goes back to before an act, and makes other people's later changes again. */
  private async restore(landed: Placement[]): Promise<Act> {
    const target = momentBefore(landed[0])
    const hash = (await this.replays.hashAt(this.live.id, target))!
    const { last: seen } = this.live.frontier
    const later = this.changesAfter(landed.at(-1)!) ?? []
    const restore = this.queue.write({ kind: 'restore', to: positionOf(target), hash })
    this.repeat(later, restore)
    void this.repeatWhatCrossed(restore, seen).catch(() => undefined)
    return this.claim([restore])
  }

  /** Others may have drawn while the restore was on its way to the leader. */
  private async repeatWhatCrossed(restore: Edit, seen: Placement | null): Promise<void> {
    await this.live.loop.until(() => !!this.live.conductor.path.placementOf(restore))
    const placement = this.live.conductor.path.placementOf(restore)
    if (!placement?.applied) return
    const crossed = fork(seen, placement.previous)[1].filter((other) => this.isAnothers(other))
    if (crossed.length > 0) await this.queue.inTurn(() => this.repeat(crossed, restore))
  }

  private repeat(placements: Placement[], restore: Edit): void {
    for (const { edit } of placements) {
      const suits = fits(edit.change, this.live.expectedSetup)
      if (suits) this.queue.write(edit.change, { needs: restore.id, repeats: originalOf(edit) })
    }
  }

  /** Oldest first, or undefined if the board has since gone back to before that placement. */
  private changesAfter(placement: Placement): Placement[] | undefined {
    const later: Placement[] = []
    for (const other of historyOf(this.live.frontier)) {
      if (other === placement) return later.reverse()
      // What a restore made again is there already before it.
      const cameWithIt = placement.restored && other.edit.needs === placement.edit.id
      if (this.isAnothers(other) && !cameWithIt) later.push(other)
    }
    return undefined
  }

  private isAnothers({ applied, restored, edit }: Placement): boolean {
    return applied && !restored && !isTransport(edit) && !this.own.has(originalOf(edit))
  }
}
