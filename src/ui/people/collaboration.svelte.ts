import { toast } from 'svelte-sonner'
import type { OtherHand } from '../../room/peers/hands'
import type { Point, Rect } from '../../world/rect'
import type { Editor } from '../editor/editor.svelte'
import { m } from '../messages'
import type { Dialogs } from '../room/dialog-state.svelte'
import type { Facts } from '../room/facts.svelte'
import type { Workspace } from '../room/workspace.svelte'

const POINTS_FOR_MS = 4000

/** A place on a board that somebody points at. */
export interface Ping extends Point {
  board: string
  name: string
  colour: string
}

/** Following other people, and pointing at things for them. */
export class Collaboration {
  pings = $state.raw<Ping[]>([])
  /** Undefined too while they are away. */
  readonly followed = $derived.by(() => this.facts.attendees.find(({ id }) => id === this.following))
  private following = $state<string>()
  private shownView?: Rect
  private pointings = 0
  private readonly seenPointings: Record<string, number> = {}

  constructor(
    private readonly facts: Facts,
    private readonly workspace: Workspace,
    private readonly dialogs: Dialogs,
    private readonly editor: Editor,
  ) {
    facts.room.hands.subscribe(() => this.update())
  }

  /** Shows what a player sees, once. */
  jumpTo(player: string): void {
    this.stopFollowing()
    this.showViewOf(player)
  }

  follow(player: string): void {
    this.jumpTo(player)
    this.following = player
  }

  stopFollowing(): void {
    this.following = this.shownView = undefined
  }

  point(cell: Point): void {
    const { room, board, attendees } = this.facts
    const [at, serial] = [{ x: cell.x + 0.5, y: cell.y + 0.5 }, ++this.pointings]
    room.hands.show({ pointing: { at: [at.x, at.y], serial } })
    this.ping({ ...at, board: board.id, name: attendees[0].name, colour: attendees[0].colour }, () => {
      if (serial === this.pointings) room.hands.show({ pointing: null })
    })
    if (this.editor.tool.kind === 'point') this.editor.putDown()
  }

  private update(): void {
    if (this.facts.room.closed) return
    for (const hand of this.facts.room.hands.others()) this.notePointing(hand)
    // A dialog would not outlast a move to another board.
    if (this.following && !this.dialogs.current) this.showViewOf(this.following)
  }

  private showViewOf(player: string): void {
    const { board, view } = this.facts.room.hands.others().findLast((hand) => hand.player === player) ?? {}
    if (!board || !view || (view === this.shownView && board === this.facts.board.id)) return
    this.shownView = view
    void this.workspace.visit(board).then((shown) => shown?.adopt(view))
  }

  private notePointing({ session, player, board, pointing }: OtherHand): void {
    const { facts, workspace } = this
    if (!pointing || this.seenPointings[session] === pointing.serial) return
    const who = facts.room.attendees().find(({ id }) => id === player)
    if (!board || !who) return
    this.seenPointings[session] = pointing.serial
    const ping = { x: pointing.at[0], y: pointing.at[1], board, name: who.name, colour: who.colour }
    this.ping(ping)
    workspace.spoken = m.people.points(who.name)
    if (workspace.views.get(board)?.shows(ping)) return
    const show = async (): Promise<void> => {
      this.stopFollowing()
      ;(await workspace.visit(board))?.centreOn(ping)
      this.ping({ ...ping })
    }
    toast(m.people.points(who.name), {
      id: `ping ${session}`,
      duration: 10_000,
      action: { label: m.people.show, onClick: show },
    })
  }

  private ping(ping: Ping, ended?: () => void): void {
    this.pings = [...this.pings.filter(({ name }) => name !== ping.name), ping]
    setTimeout(() => {
      this.pings = this.pings.filter((other) => other !== ping)
      ended?.()
    }, POINTS_FOR_MS)
  }
}
