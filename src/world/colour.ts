import { excerpt, problem } from './problem'

/** 0xRRGGBB. */
export type Rgb = number

export const MID_GREY: Rgb = 0x808080
/** For a cell that has no colour of its own, and takes that of whoever draws it. */
export const NO_COLOUR = -1

export const toHex = (colour: Rgb): string => `#${colour.toString(16).padStart(6, '0')}`

export function fromHex(text: string): Rgb {
  if (!/^#[0-9a-f]{6}$/i.test(text)) throw problem('badColour', { colour: excerpt(String(text)) })
  return parseInt(text.slice(1), 16)
}

/** The mean of `count` colours, from the sums of their channels. Rounding down would darken the board over time. */
export function meanColour(red: number, green: number, blue: number, count: number): Rgb {
  if (count === 0) return MID_GREY
  const half = count >> 1
  return (((red + half) / count) << 16) | (((green + half) / count) << 8) | ((blue + half) / count)
}
