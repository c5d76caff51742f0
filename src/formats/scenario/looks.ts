// How a scenario asks to be shown.
import { looksOf } from '../../models'
import { fromHex } from '../../world/colour'
import { LIMITS } from '../../world/limits'
import { SHAPES, type Look } from '../../world/look'
import { flag, optionFrom, ranged } from '../../world/parameter'
import type { Notes } from '../../world/pattern'
import { atLine, readEach } from '../../world/problem'
import type { Setup } from '../../world/world'
import { readImage } from '../image'
import { stateReader } from '../text'
import { childrenOf, optional, required } from './schema'
import type { Element } from './tree'

export function readLooks(root: Element, setup: Setup): Look[] {
  const usual = looksOf(setup)
  const indexOf = stateReader(usual)
  const looks = new Map<string, Look>()
  readEach(childrenOf(root, 'colors', 'color'), (tag) => {
    const { name } = usual[indexOf(required(tag, 'state'))]
    const [value, shape] = [optional(tag, 'value'), optional(tag, 'shape')]
    // Anything like an address is meant as an image, and is refused as one.
    const image = optional(tag, 'image') ?? (shape && /[:/.]/.test(shape) ? shape : undefined)
    looks.set(name, {
      ...looks.get(name),
      name,
      ...(value !== undefined && { colour: fromHex(value.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3')) }),
      ...(shape !== undefined && shape !== image && { shape: optionFrom(SHAPES, shape, 'shape') }),
      ...(image !== undefined && { image: readImage(image) }),
    })
  })
  return [...looks.values()]
}

export function readDisplay(root: Element): Pick<Notes, 'speed' | 'gridLines'> {
  const tag = childrenOf(root, 'display').at(0)
  if (!tag) return {}
  const [speed, gridLines] = [optional(tag, 'speed'), optional(tag, 'gridlines')]
  const speeds = ranged(1, LIMITS.minSpeed, LIMITS.maxSpeed, false)
  return atLine(tag.line, () => ({
    ...(speed !== undefined && { speed: speed.toLowerCase() === 'max' ? 'max' : Number(speeds.parse(speed, 'speed')) }),
    ...(gridLines !== undefined && { gridLines: flag(true).parse(gridLines, 'gridLines') === true }),
  }))
}
