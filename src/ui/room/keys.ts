import type { Turn } from '../../world/turn'
import { m, wordFor } from '../messages'
import { attempt } from '../notices'
import { chooseGridLines } from '../view/choices'
import { copyBoard } from './actions'
import type { Desk } from './desk.svelte'
import { speedBeside } from './speeds'

const PAN_PIXELS = 60
export const ZOOM_STEP = 2

const changeSpeed = (stops: number) => (desk: Desk) => desk.room.board.setSpeed(speedBeside(desk.facts.speed, stops))
const turn = (how: Turn) => (desk: Desk) => desk.room.board.turn(how)

/** An arrow pans, or with Shift moves the cell cursor. */
const arrow = (dx: number, dy: number) => (desk: Desk, isShifted: boolean) => {
  if (!isShifted) return desk.view?.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS)
  const cell = desk.view?.moveCursor(dx, dy)
  const { model, looks } = desk.appearance
  if (cell) desk.spoken = m.tools.cursorAt(cell.x, cell.y, wordFor(model.name, looks[cell.state]?.name ?? ''))
}

/** As in Golly and LifeViewer, which have no cell cursor. */
const KEYS: Record<string, ((desk: Desk, isShifted: boolean) => unknown) | undefined> = {
  enter: (desk) => desk.playOrPause(),
  ' ': ({ room }) => room.board.step(),
  b: ({ room }) => room.board.step(-1),
  n: (desk, isShifted) => isShifted && (desk.dialog = 'goTo'),
  '+': changeSpeed(1),
  '=': changeSpeed(1),
  '-': changeSpeed(-1),
  ']': ({ view }) => view?.zoom(ZOOM_STEP),
  '[': ({ view }) => view?.zoom(1 / ZOOM_STEP),
  f: ({ view }) => view?.fit(),
  arrowleft: arrow(-1, 0),
  arrowright: arrow(1, 0),
  arrowup: arrow(0, -1),
  arrowdown: arrow(0, 1),
  d: ({ view }) => view?.useCursor(),
  x: turn('flipX'),
  y: turn('flipY'),
  '<': turn('rotateLeft'),
  '>': turn('rotateRight'),
  l: (desk) => chooseGridLines(desk, !desk.appearance.gridLines),
  '?': (desk) => (desk.dialog = 'help'),
  escape(desk) {
    desk.putDown()
    desk.stopLookingBack()
  },
}

/** They would change the board for everyone, unseen by someone who is looking at its past. */
const FOR_THE_PRESENT = ['enter', ' ', 'b', 'n', '+', '=', '-', 'x', 'y', '<', '>']

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && !!target.closest(selector)

/** Fields, dialogs and menus have keys and a clipboard of their own. */
const isForTheBoard = (event: Event): boolean =>
  !event.defaultPrevented && !isWithin(event, 'textarea, select, input:not([type=range]), [role=dialog], [role=menu]')

export function onKey(desk: Desk, event: KeyboardEvent): void {
  const key = event.key.toLowerCase()
  const action = KEYS[key]
  // Many keyboards need AltGr, which reports as Ctrl and Alt, for their brackets.
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')
  const isForControl = key.startsWith('arrow')
    ? isWithin(event, 'input, aside')
    : /^(enter| )$/.test(key) && isWithin(event, 'button')
  if (!action || isShortcut || isForControl || !isForTheBoard(event)) return
  event.preventDefault()
  if (!(desk.lookback && FOR_THE_PRESENT.includes(key))) void attempt(() => action(desk, event.shiftKey))
}

export function onCopy(desk: Desk, event: ClipboardEvent): void {
  if (isForTheBoard(event) && !getSelection()?.toString()) void attempt(() => copyBoard(desk))
}

export function onPaste(desk: Desk, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (isForTheBoard(event)) void attempt(async () => desk.hold(await desk.room.board.read(text, { lenient: true })))
}
