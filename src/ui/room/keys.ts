import { attempt } from '../notices'
import type { Desk } from './desk.svelte'
import { speedBeside } from './speeds'

const PAN_PIXELS = 60
export const ZOOM_STEP = 2

const changeSpeed = (stops: number) => (desk: Desk) => desk.room.board.setSpeed(speedBeside(desk.facts.speed, stops))

/** As in Golly and LifeViewer. */
const KEYS: Record<string, ((desk: Desk) => unknown) | undefined> = {
  enter: (desk) => desk.playOrPause(),
  ' ': ({ room }) => room.board.step(),
  b: ({ room }) => room.board.step(-1),
  '+': changeSpeed(1),
  '=': changeSpeed(1),
  '-': changeSpeed(-1),
  ']': ({ view }) => view?.zoom(ZOOM_STEP),
  '[': ({ view }) => view?.zoom(1 / ZOOM_STEP),
  f: ({ view }) => view?.fit(),
  arrowleft: ({ view }) => view?.pan(PAN_PIXELS, 0),
  arrowright: ({ view }) => view?.pan(-PAN_PIXELS, 0),
  arrowup: ({ view }) => view?.pan(0, PAN_PIXELS),
  arrowdown: ({ view }) => view?.pan(0, -PAN_PIXELS),
  escape: (desk) => desk.putDown(),
}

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
    ? isWithin(event, 'input')
    : /^(enter| )$/.test(key) && isWithin(event, 'button')
  if (!action || isShortcut || isForControl || !isForTheBoard(event)) return
  event.preventDefault()
  void attempt(() => action(desk))
}

export function onCopy(desk: Desk, event: ClipboardEvent): void {
  if (isForTheBoard(event) && !getSelection()?.toString()) void attempt(() => desk.copyBoard())
}

export function onPaste(desk: Desk, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (isForTheBoard(event)) void attempt(async () => desk.hold(await desk.room.board.read(text, { lenient: true })))
}
