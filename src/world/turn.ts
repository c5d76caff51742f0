import type { Point, Rect } from './rect'

export const TURNS = ['flipX', 'flipY', 'rotateLeft', 'rotateRight'] as const
export type Turn = (typeof TURNS)[number]

const isRotation = (turn: Turn): boolean => turn === 'rotateLeft' || turn === 'rotateRight'

/** Where a rectangle lies once it is turned about its middle. Rounding towards zero lets two rotations cancel out. */
export function turnRect<R extends Rect>(rect: R, turn: Turn): R {
  if (!isRotation(turn)) return rect
  const shift = Math.trunc((rect.width - rect.height) / 2)
  return { ...rect, x: rect.x + shift, y: rect.y - shift, width: rect.height, height: rect.width }
}

/** Where a step leads once it is turned. */
export function turnStep({ x, y }: Point, turn: Turn): Point {
  return { flipX: { x: -x, y }, flipY: { x, y: -y }, rotateLeft: { x: y, y: -x }, rotateRight: { x: -y, y: x } }[turn]
}

/** Gives where each cell of one rectangle lies in another, which is the first one turned. */
export function turning(from: Rect, to: Rect, turn: Turn): (x: number, y: number) => Point {
  const [east, south] = [turnStep({ x: 1, y: 0 }, turn), turnStep({ x: 0, y: 1 }, turn)]
  const left = to.x + (east.x + south.x < 0 ? to.width - 1 : 0)
  const top = to.y + (east.y + south.y < 0 ? to.height - 1 : 0)
  return (x, y) => ({
    x: left + (x - from.x) * east.x + (y - from.y) * south.x,
    y: top + (x - from.x) * east.y + (y - from.y) * south.y,
  })
}
