import type { RecordOf } from '../../timeline/records'
import type { Rgb } from '../../world/colour'
import { LIMITS } from '../../world/limits'

export type Player = Omit<RecordOf<'players'>, 'v'> & { id: string }

export const bySeniority = (a: Player, b: Player): number => a.seniority - b.seniority || (a.id < b.id ? -1 : 1)

const HUES = Array.from({ length: 360 }, (_, hue) => hue)

/** A vivid colour that reads on light and dark boards alike: hues that look bright are made darker. */
export function colourOfHue(hue: number): Rgb {
  const [red, green, blue] = [0, 120, 240].map((primary) => Math.min(Math.max(2 - hueGap(hue, primary) / 60, 0), 1))
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue
  const high = 255 - 62 * brightness
  const low = Math.max(104 - 150 * brightness, 8)
  const channel = (share: number): number => Math.round(low + (high - low) * share)
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue)
}

export function hueOf(colour: Rgb): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]
  const high = Math.max(red, green, blue)
  const range = high - Math.min(red, green, blue) || 1
  const sixths =
    high === red ? (green - blue) / range : high === green ? 2 + (blue - red) / range : 4 + (red - green) / range
  return (sixths * 60 + 360) % 360
}

export const hueGap = (a: number, b: number): number => 180 - Math.abs(Math.abs(a - b) - 180)

const gapTo = (hue: number, inUse: number[]): number => Math.min(...inUse.map((used) => hueGap(hue, used)))

/** The colour whose hue is furthest from those in use. */
export function freeColour(inUse: Rgb[]): Rgb {
  const hues = inUse.map(hueOf)
  const gaps = HUES.map((hue) => gapTo(hue, hues))
  return colourOfHue(gaps.indexOf(Math.max(...gaps)))
}

/** The bar falls as the room fills, so a free colour always clears it and picking always ends. */
export function clashes(colour: Rgb, inUse: Rgb[], players: number): boolean {
  return gapTo(hueOf(colour), inUse.map(hueOf)) < Math.min(30, 150 / players - 2)
}

/** Gives every player a name and a colour of their own. All peers get the same answer, so one round settles it. */
export function makeDistinct(players: Player[]): Player[] {
  const result = players.map((player) => ({ ...player })).sort(bySeniority)

  const given: Rgb[] = []
  const repicking = result.filter(({ colour, chosen }) => {
    const clash = !chosen && clashes(colour, given, result.length)
    if (!chosen && !clash) given.push(colour)
    return clash
  })
  const inUse = [...given, ...result.filter(({ chosen }) => chosen).map(({ colour }) => colour)]
  for (const player of repicking) inUse.push((player.colour = freeColour(inUse)))

  const names = new Set<string>()
  for (const player of result) {
    const stem = player.name.slice(0, LIMITS.nameLength - 4)
    for (let n = 2; names.has(player.name.toLowerCase()); n++) player.name = `${stem} ${n}`
    names.add(player.name.toLowerCase())
  }
  return result
}
