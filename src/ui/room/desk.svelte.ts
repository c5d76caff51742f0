import { equalityDeep } from 'lib0/function'
import { toast } from 'svelte-sonner'
import type { Lifemesh } from '../../app/lifemesh'
import type { BoardView } from '../../render/board-view'
import { stampTool, type Tool } from '../../render/hand'
import type { Room } from '../../room/room'
import { measureCells } from '../../world/cells'
import type { Pattern } from '../../world/pattern'
import { copyText } from '../files'
import { m } from '../messages'
import { offerWayBack } from '../notices'

/** What the controls show of a room, as plain values. */
function factsOf(room: Room) {
  const { board } = room
  return {
    boards: room.boards.map(({ id }) => id),
    focused: board.id,
    running: board.running,
    speed: board.state.speed,
    rule: String(board.state.setup.parameters.rule),
    pausedFor: board.state.pausedFor,
    attendees: room.attendees(),
    connection: room.connection(),
    saveState: room.saveState(),
    obstacle: room.obstacle(),
    isDeserted: room.isDeserted(),
  }
}

/** One person's place in a room: what their controls show, the tool in their hand, and actions that several controls share. */
export class Desk {
  facts: ReturnType<typeof factsOf>
  figures = $state.raw<{ generation: number; population: number }>()
  tool = $state.raw<Tool>({ kind: 'draw' })
  dialog = $state<'share' | 'join' | 'paste' | 'timelines'>()
  view = $state.raw<BoardView>()

  constructor(
    readonly lifemesh: Lifemesh,
    readonly room: Room,
  ) {
    this.facts = $state.raw(factsOf(room))
    room.subscribe(() => {
      if (room.closed) return
      const facts = factsOf(room)
      if (!equalityDeep(facts, this.facts)) this.facts = facts
    })
  }

  playOrPause(): Promise<void> {
    const { board } = this.room
    return board.running ? board.pause() : board.play()
  }

  /** Puts a pattern in the hand, to be placed by a click. */
  hold(pattern: Pattern, id?: string): void {
    const tool = stampTool(pattern, id)
    if (tool) this.tool = tool
    else toast(m.paste.noCells)
  }

  putDown(): void {
    if (this.tool.kind === 'stamp') this.tool = { kind: 'draw' }
  }

  /** Makes a change that wipes cells, and offers the way back if there were any. */
  async sweep(done: string, change: () => Promise<void>): Promise<void> {
    const { board } = this.room
    const { position } = board
    const hadCells = this.figures?.population !== 0
    await change()
    if (hadCells) offerWayBack(this.room, done, position)
  }

  async replaceBoard(pattern: Pattern): Promise<void> {
    await this.sweep(m.notices.replaced, () => this.room.board.loadPattern(pattern))
    this.putDown()
    this.view?.show(measureCells(pattern.cells).bounds)
  }

  async openFile(file: File | undefined): Promise<void> {
    const pattern = file && (await this.lifemesh.openFile(file))
    if (pattern) await this.replaceBoard(pattern)
    else if (file) toast(m.notices.roomFileOpened)
  }

  async copyBoard(): Promise<void> {
    if (await copyText(await this.room.board.export('rle'))) toast(m.notices.rleCopied, { id: 'copied' })
    else toast.error(m.notices.cannotCopy)
  }
}
