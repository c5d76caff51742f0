import type { Rgb } from './colour'

const ICONS = ['tree', 'flame', 'drop', 'fish', 'shark', 'ant', 'person', 'house', 'star', 'heart'] as const
export const SHAPES = ['square', 'circle', 'diamond', ...ICONS] as const
export type Shape = (typeof SHAPES)[number]

/** How a state, or a walker, appears. Looks are never hashed. */
export interface Look {
  readonly name: string
  /** What the page calls a state that files know only by its number. */
  readonly word?: string
  /** Without one, state 0 shows the page, and any other shows its cells' own colours. */
  readonly colour?: Rgb
  readonly shape?: Shape
  /** A picture file, drawn in place of the shape. */
  readonly image?: Uint8Array
}

/** Ten colours that are easy to tell apart on light and dark ground. */
const DISTINCT = [0x3b82f6, 0xe5484d, 0x22b573, 0xf5b91f, 0xb15be0, 0x19bcd1, 0xf97b22, 0xee6fb0, 0x8bb42d, 0x8d8da0]

/** A colour for the nth of any number of things. After ten, they come again in other shades. */
export function distinctColour(n: number): Rgb {
  const round = Math.floor(n / DISTINCT.length)
  return DISTINCT[n % DISTINCT.length] ^ ((round * 0x2b1735) & 0x3f3f3f)
}
