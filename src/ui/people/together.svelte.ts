import { toast } from 'svelte-sonner'
import type { OtherHand } from '../../room/peers/hands'
import type { Attendee } from '../../room/players/roster'
import type { Point, Rect } from '../../world/rect'
import { m } from '../messages'
import type { Desk } from '../room/desk.svelte'

const POINTS_FOR_MS = 4000

/** A place on a board that somebody points at. */
export interface Ping extends Point {
  board: string
  name: string
  colour: string
}

/** Following other people, and pointing at things for them. */
export class Together {
  pings = $state.raw<Ping[]>([])
  private following = $state<string>()
  private shownView?: Rect
  private pointings = 0
  private readonly seenPointings: Record<string, number> = {}

  constructor(private readonly desk: Desk) {
    desk.room.hands.subscribe(() => this.update())
  }

  /** Undefined too while they are away. */
  get followed(): Attendee | undefined {
    return this.desk.facts.attendees.find(({ id }) => id === this.following)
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
    const { room, editor, facts } = this.desk
    const [at, serial] = [{ x: cell.x + 0.5, y: cell.y + 0.5 }, ++this.pointings]
    room.hands.show({ pointing: { at: [at.x, at.y], serial } })
    this.ping({ ...at, board: facts.focused, name: facts.attendees[0].name, colour: facts.attendees[0].colour }, () => {
      if (serial === this.pointings) room.hands.show({ pointing: null })
    })
    if (editor.tool.kind === 'point') editor.putDown()
  }

  private update(): void {
    if (this.desk.room.closed) return
    for (const hand of this.desk.room.hands.others()) this.notePointing(hand)
    // A dialog would not outlast a move to another board.
    if (this.following && !this.desk.dialog) this.showViewOf(this.following)
  }

  private showViewOf(player: string): void {
    const { board, view } = this.desk.room.hands.others().findLast((hand) => hand.player === player) ?? {}
    if (!board || !view || (view === this.shownView && board === this.desk.facts.focused)) return
    this.shownView = view
    void this.desk.visit(board).then((shown) => shown?.adopt(view))
  }

  private notePointing({ session, player, board, pointing }: OtherHand): void {
    const { desk } = this
    if (!pointing || this.seenPointings[session] === pointing.serial) return
    const who = desk.room.attendees().find(({ id }) => id === player)
    if (!board || !who) return
    this.seenPointings[session] = pointing.serial
    const ping = { x: pointing.at[0], y: pointing.at[1], board, name: who.name, colour: who.colour }
    this.ping(ping)
    desk.spoken = m.people.points(who.name)
    if (desk.views.get(board)?.shows(ping)) return
    const show = async (): Promise<void> => {
      this.stopFollowing()
      ;(await desk.visit(board))?.centreOn(ping)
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
