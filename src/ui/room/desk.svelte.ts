import { equalityDeep } from 'lib0/function'
import { tick } from 'svelte'
import { MediaQuery, SvelteMap } from 'svelte/reactivity'
import { toast } from 'svelte-sonner'
import type { Lifemesh } from '../../app/lifemesh'
import { Appearance } from '../../render/appearance'
import type { BoardView, Figures } from '../../render/board-view'
import type { Board } from '../../room/board/board'
import type { Lookback } from '../../room/replaying/lookback'
import type { Room } from '../../room/room'
import { loadPlace, savePlace, type Place } from '../../storage/rooms'
import { FIRST_STATE, type BoardState } from '../../timeline/board-state'
import { measureCells } from '../../world/cells'
import type { Notes, Pattern } from '../../world/pattern'
import type { Setup } from '../../world/world'
import { Editor } from '../editor/editor.svelte'
import { m } from '../messages'
import { offerWayBack } from '../notices'
import { openOrOffer } from '../opening'
import { Together } from '../people/together.svelte'
import { preferences } from '../preferences.svelte'

type Dialog =
  | 'share'
  | 'invite'
  | 'servers'
  | 'join'
  | 'paste'
  | 'keepStamp'
  | 'timelines'
  | 'gallery'
  | 'addBoard'
  | 'boards'
  | 'scenario'
  | 'library'
  | 'download'
  | 'goTo'
  | 'preferences'
  | 'help'

/** These act on the board that they were opened on, and so last only while it is in focus. */
const OF_A_BOARD: (Dialog | undefined)[] = [
  'paste',
  'keepStamp',
  'timelines',
  'gallery',
  'scenario',
  'download',
  'goTo',
]

/** What the controls show of a room, as plain values. */
function factsOf(room: Room) {
  const { board } = room
  return {
    boards: room.boards.map(({ id }) => ({ id, ...room.labelOf(id) })),
    closedBoards: room.closedBoards().map(({ id }) => ({ id, ...room.labelOf(id) })),
    focused: board.id,
    lock: room.labelOf(board.id).lock,
    running: board.running,
    canUndo: board.canUndo,
    canRedo: board.canRedo,
    speed: board.state.speed,
    pausedFor: board.state.pausedFor,
    attendees: room.attendees(),
    link: room.link,
    internet: room.internet,
    connection: room.connection(),
    saveState: room.saveState(),
    obstacle: room.obstacle(),
    isDeserted: room.isDeserted(),
  }
}

/** One person's place in a room: what their controls show, and actions that several controls share. */
export class Desk {
  facts: ReturnType<typeof factsOf>
  /** What is kept for their next visit. Its parts that change often are not watched. */
  place: Place
  setup: Setup = $state.raw(FIRST_STATE.setup)
  notes: Notes = $state.raw(FIRST_STATE.notes)
  origin = $state(FIRST_STATE.origin)
  readonly appearance: Appearance
  readonly narrow = new MediaQuery('(max-width: 639px), (max-width: 720px) and (min-height: 501px)')
  /** For each board that is on screen. */
  readonly views = new SvelteMap<string, BoardView>()
  readonly counted = new SvelteMap<string, Figures>()
  readonly editor = new Editor(this)
  readonly together: Together
  dialog = $state<Dialog>()
  lookback = $state.raw<Lookback>()
  /** For a screen reader, what the cell cursor is on. */
  spoken = $state('')

  constructor(
    readonly lifemesh: Lifemesh,
    readonly room: Room,
  ) {
    this.place = $state.raw(loadPlace(room.code))
    const { focused } = this.place
    if (room.boards.some(({ id }) => id === focused)) room.focus(focused!)
    this.facts = $state.raw(factsOf(room))
    this.appearance = $derived(this.appearanceOf(this.facts.focused, this))
    this.together = new Together(this)
    this.follow(room.board.state, focused === undefined)
    room.subscribe(() => {
      if (room.closed) return this.stopLookingBack()
      const facts = factsOf(room)
      const isSameBoard = facts.focused === this.facts.focused
      if (!isSameBoard) this.leave(this.facts.focused)
      if (!equalityDeep(facts, this.facts)) this.facts = facts
      if (facts.focused !== this.place.focused) this.remember({ focused: facts.focused })
      this.follow(room.board.state, isSameBoard)
    })
  }

  get view(): BoardView | undefined {
    return this.views.get(this.facts.focused)
  }

  get figures(): Figures | undefined {
    return this.counted.get(this.facts.focused)
  }

  /** Whether this person may only watch the board in focus. */
  get isWatching(): boolean {
    return this.facts.lock?.isMine === false
  }

  get isSideBySide(): boolean {
    return this.place.sideBySide && this.facts.boards.length > 1
  }

  appearanceOf(board: string, state: Pick<BoardState, 'setup' | 'notes' | 'origin'>): Appearance {
    return new Appearance(state, preferences.current, this.place.choices[board])
  }

  nameOf(board: string): string {
    const { boards, closedBoards } = this.facts
    const all = [...boards, ...closedBoards]
    const i = all.findIndex(({ id }) => id === board)
    return all[i]?.name || (i === 0 ? m.boards.main : m.boards.earlier(i))
  }

  remember(changes: Partial<Place>): void {
    this.place = { ...this.place, ...changes }
    savePlace(this.room.code, this.place)
  }

  /** A camera moves with every frame of a drag, which must not redraw the controls. */
  rememberCamera(key: string, pose: Place['cameras'][string]): void {
    this.place.cameras[key] = pose
    savePlace(this.room.code, this.place)
  }

  /** Ends whatever would otherwise go on to act on the next board. */
  private leave(board: string): void {
    this.stopLookingBack()
    if (this.editor.selection) this.editor.select(undefined)
    if (!OF_A_BOARD.includes(this.dialog)) return
    this.dialog = undefined
    const isClosed = !this.room.boards.some(({ id }) => id === board)
    if (isClosed) toast.warning(m.boards.closedMeanwhile(this.nameOf(board)), { duration: Infinity })
  }

  /** A model that is new to someone shows them its panel, where there is room. */
  private follow({ setup, notes, origin }: BoardState, mayShowPanel: boolean): void {
    this.notes = notes
    this.origin = origin
    if (setup === this.setup) return
    const before = this.setup
    this.setup = setup
    this.editor.suit(setup, before)
    if (mayShowPanel && setup.model !== before.model) this.offerPanel()
  }

  private offerPanel(): void {
    if (!this.narrow.current && !this.isSideBySide) this.remember({ showsPanel: true })
  }

  /** A grid keeps to the part of the screen that is left. */
  async togglePanel(): Promise<void> {
    this.remember({ showsPanel: !this.place.showsPanel })
    await tick()
    if (this.setup.grid) this.view?.show(this.setup.grid)
  }

  /** Focuses a board, unless it has closed, and gives its view once that is on screen. */
  async visit(board: string): Promise<BoardView | undefined> {
    if (!this.facts.boards.some(({ id }) => id === board)) return undefined
    this.room.focus(board)
    // The room tells of its new focus once the present task has ended.
    await Promise.resolve().then(tick)
    return this.views.get(board)
  }

  playOrPause(): Promise<void> {
    const { board } = this.room
    return board.running ? board.pause() : board.play()
  }

  /** The board in focus as this person is shown it, which may be its past. It is what they copy, save and identify. */
  presentBoard(): Board | Lookback {
    return this.lookback ?? this.room.board
  }

  lookBack(): void {
    this.stopLookingBack()
    this.lookback = this.room.board.lookBack()
  }

  stopLookingBack(): void {
    void this.lookback?.close()
    this.lookback = undefined
  }

  /** Makes a change that wipes cells, and offers the way back if there were any. */
  async sweep(done: string, change: () => Promise<void>, board = this.room.board): Promise<void> {
    const { position } = board
    const hadCells = !!this.lookback || !this.counted.get(board.id)?.isBlank
    await change()
    this.stopLookingBack()
    if (hadCells) offerWayBack(this.room, done, position)
  }

  async replaceBoard(pattern: Pattern, board = this.room.board): Promise<void> {
    await this.sweep(m.notices.replaced, () => board.loadPattern(pattern), board)
    this.editor.putDown()
    if (pattern.setup.grid) this.offerPanel()
    await tick()
    this.views.get(board.id)?.show(pattern.setup.grid ?? measureCells(pattern.cells).bounds)
  }

  /** The file is for the board that is in focus now, however long it takes to choose and read. */
  async openFile(choice: File | Promise<File | undefined>): Promise<void> {
    const { board } = this.room
    const file = await choice
    if (!file) return
    await openOrOffer(async (options) => {
      const pattern = await this.lifemesh.openFile(file, options)
      if (pattern) await this.replaceBoard(pattern, board)
    })
  }
}
