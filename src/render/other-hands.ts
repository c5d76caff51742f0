import { equalFlat } from 'lib0/array'
import type { OtherHand } from '../room/peers/hands'
import type { Room } from '../room/room'
import { fromHex } from '../world/colour'
import type { Point } from '../world/rect'
import type { Camera } from './camera'
import type { Painter } from './painter'
import { paintWork, workOf } from './work'

/** Another person's cursor, on screen. */
export interface Cursor extends Point {
  session: string
  name: string
  colour: string
}

/** The hands that other people have on one board. */
export class OtherHands {
  private hands: (OtherHand & { name: string; colour: string })[] = []

  constructor(
    private readonly room: Room,
    private readonly board: string,
  ) {}

  /** Gives whether the canvas must be painted again, which a cursor alone does not need. */
  update(): boolean {
    const before = this.painted()
    const here = this.room.hands.others().filter(({ board }) => board === this.board)
    const players = here.length > 0 ? this.room.attendees() : []
    this.hands = here.flatMap((hand) => {
      const player = players.find(({ id }) => id === hand.player)
      return player ? { ...hand, name: player.name, colour: player.colour } : []
    })
    return !equalFlat(this.painted(), before)
  }

  cursors(camera: Camera): Cursor[] {
    return this.hands
      .flatMap(({ session, name, colour, at }) =>
        at ? { session, name, colour, ...camera.toScreen({ x: at[0], y: at[1] }) } : [],
      )
      .sort((a, b) => (a.session < b.session ? -1 : 1))
  }

  paint(painter: Painter): void {
    for (const hand of this.hands) {
      const [colour, work] = [fromHex(hand.colour), workOf(hand)]
      if (hand.selection) painter.highlight(hand.selection, colour)
      if (work) paintWork(painter, work, colour)
    }
  }

  private painted(): unknown[] {
    return this.hands.flatMap(({ selection, work, offset }) => (selection || work ? [selection, work, offset] : []))
  }
}
