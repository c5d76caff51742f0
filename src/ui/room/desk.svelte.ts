import { equalityDeep } from 'lib0/function'
import { tick } from 'svelte'
import { MediaQuery } from 'svelte/reactivity'
import { toast } from 'svelte-sonner'
import type { Lifemesh } from '../../app/lifemesh'
import { linkWith } from '../../formats/link'
import { usualFormat } from '../../formats/names'
import { FIRST_SETUP, statesOf } from '../../models'
import { Appearance } from '../../render/appearance'
import type { BoardView } from '../../render/board-view'
import { stampTool, type Ink, type Tool } from '../../render/hand'
import type { Room } from '../../room/room'
import type { BoardState } from '../../timeline/board-state'
import { measureCells } from '../../world/cells'
import { NO_NOTES, type Notes, type Pattern } from '../../world/pattern'
import type { Rect } from '../../world/rect'
import type { Setup } from '../../world/world'
import { copyText } from '../files'
import { m } from '../messages'
import { offerWayBack, openOrOffer } from '../notices'

/** What the controls show of a room, as plain values. */
function factsOf(room: Room) {
  const { board } = room
  return {
    boards: room.boards.map(({ id }) => id),
    focused: board.id,
    running: board.running,
    speed: board.state.speed,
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
  setup: Setup
  notes: Notes
  readonly appearance: Appearance
  readonly narrow = new MediaQuery('max-width: 720px')
  showsPanel = $state(false)
  figures = $state.raw<{ generation: number; population: number }>()
  tool = $state.raw<Tool>({ kind: 'draw' })
  ink = $state.raw<Ink>({ value: 1 })
  dialog = $state<'share' | 'join' | 'paste' | 'timelines' | 'gallery' | 'scenario' | 'library' | 'download'>()
  view = $state.raw<BoardView>()

  constructor(
    readonly lifemesh: Lifemesh,
    readonly room: Room,
  ) {
    this.facts = $state.raw(factsOf(room))
    this.setup = $state.raw(FIRST_SETUP)
    this.notes = $state.raw(NO_NOTES)
    this.appearance = $derived(new Appearance(this))
    this.follow(room.board.state)
    room.subscribe(() => {
      if (room.closed) return
      const facts = factsOf(room)
      if (!equalityDeep(facts, this.facts)) this.facts = facts
      this.follow(room.board.state)
    })
  }

  private follow({ setup, notes }: BoardState): void {
    this.notes = notes
    if (setup === this.setup) return
    const isNewModel = setup.model !== this.setup.model
    this.setup = setup
    if (isNewModel || (!this.ink.layer && this.ink.value >= statesOf(setup).length)) this.ink = { value: 1 }
    if (!isNewModel) return
    this.putDown()
    this.showsPanel ||= !this.narrow.current
  }

  playOrPause(): Promise<void> {
    const { board } = this.room
    return board.running ? board.pause() : board.play()
  }

  /** Puts a pattern in the hand, to be placed by a click. */
  hold(pattern: Pattern, name?: string): void {
    const tool = stampTool(pattern, name)
    if (tool) this.tool = tool
    else toast(m.paste.noCells)
  }

  putDown(): void {
    if (this.tool.kind === 'stamp' || this.tool.kind === 'select') this.tool = { kind: 'draw' }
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
    this.showsPanel ||= !this.narrow.current && !!pattern.setup.grid
    await tick()
    this.view?.show(pattern.setup.grid ?? measureCells(pattern.cells).bounds)
  }

  /** A grid keeps to the part of the screen that is left. */
  async togglePanel(): Promise<void> {
    this.showsPanel = !this.showsPanel
    await tick()
    if (this.setup.grid) this.view?.show(this.setup.grid)
  }

  async openFile(file: File | undefined): Promise<void> {
    if (!file) return
    await openOrOffer(async (lenient) => {
      const pattern = await this.lifemesh.openFile(file, { lenient })
      if (pattern) await this.replaceBoard(pattern)
      else toast(m.notices.roomFileOpened)
    })
  }

  async identify(region?: Rect): Promise<void> {
    const description = m.identify.result(await this.room.board.identify(region))
    toast(region ? m.identify.selection : m.identify.board, { id: 'identity', description, duration: Infinity })
  }

  async copyLink(): Promise<void> {
    const text = await this.room.board.export(usualFormat(this.setup))
    await this.copy(linkWith(location.origin + location.pathname, text), m.notices.linkCopied)
  }

  async copyBoard(): Promise<void> {
    await this.copy(await this.room.board.export('rle'), m.notices.rleCopied)
  }

  private async copy(text: string, done: string): Promise<void> {
    if (await copyText(text)) toast(done, { id: 'copied' })
    else toast.error(m.notices.cannotCopy)
  }
}
