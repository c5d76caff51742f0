import type { Point } from '../world/rect'

const WHEEL_PIXELS_PER_DOUBLING = 400
const PINCH_PIXELS_PER_DOUBLING = 70
const PIXELS_PER_WHEEL_LINE = 30
const BUTTON = { main: 0, penEraser: 5 }

/** What a mouse, fingers or a pen do to a board, in screen points. */
export interface ToolUser {
  /** Gives false if the tool in hand moves the view, so that the drag is a pan. */
  press(point: Point, withEraser: boolean): boolean
  drag(point: Point): void
  release(): void
  cancel(): void
  hover(point: Point | undefined): void
}

export interface Movable {
  pan(dx: number, dy: number): void
  zoom(factor: number, anchor: Point): void
}

/** One pointer uses the tool. Two fingers, or another mouse button, move the view. */
export function listenForGestures(element: HTMLElement, target: ToolUser, view: Movable, signal: AbortSignal): void {
  const pointers = new Map<number, Point>()
  let tool: { id: number; isPen: boolean } | undefined

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, handle, { signal, passive: false })
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  on('pointerdown', (event) => {
    // A touch while the pen is down is the hand that holds it.
    if (tool?.isPen) return
    element.setPointerCapture(event.pointerId)
    pointers.set(event.pointerId, pointOf(event))
    if (tool) target.cancel()
    const isToolButton = event.button === BUTTON.main || event.button === BUTTON.penEraser
    const usesTool =
      pointers.size === 1 && isToolButton && target.press(pointOf(event), event.button === BUTTON.penEraser)
    tool = usesTool ? { id: event.pointerId, isPen: event.pointerType === 'pen' } : undefined
  })

  on('pointermove', (event) => {
    const before = pointers.get(event.pointerId)
    const now = pointOf(event)
    if (!before) return pointers.size === 0 ? target.hover(now) : undefined
    pointers.set(event.pointerId, now)
    if (tool) {
      for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) target.drag(pointOf(sample))
      return
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1]
    view.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size)
    if (other) view.zoom(distance(now, other) / distance(before, other), between(now, other))
  })

  const end = (event: PointerEvent): void => {
    pointers.delete(event.pointerId)
    if (tool?.id !== event.pointerId) return
    tool = undefined
    if (event.type === 'pointerup') target.release()
    else target.cancel()
  }
  on('pointerup', end)
  on('pointercancel', end)
  on('pointerleave', () => target.hover(undefined))
  // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  on('touchmove', (event) => event.preventDefault())
  on('contextmenu', (event) => event.preventDefault())

  on('wheel', (event) => {
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE)
    // Browsers report a pinch on a touchpad as the wheel with Ctrl.
    const doublings = -pixels / (event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING)
    view.zoom(2 ** Math.min(Math.max(doublings, -1), 1), pointOf(event))
  })
}

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
const distance = (a: Point, b: Point): number => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1)
