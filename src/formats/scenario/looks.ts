// A scenario's colours and shapes.
import { looksOf } from '../../models'
import { fromHex } from '../../world/colour'
import { SHAPES, type Look } from '../../world/look'
import { optionFrom } from '../../world/parameter'
import { atLine } from '../../world/problem'
import type { Setup } from '../../world/world'
import { readImage } from '../image'
import { stateReader } from '../text'
import { childrenOf, optional, required } from './schema'
import type { Element } from './tree'

export function readLooks(root: Element, setup: Setup): Look[] {
  const usual = looksOf(setup)
  const indexOf = stateReader(usual)
  const looks = new Map<string, Look>()
  for (const tag of childrenOf(root, 'colors', 'color')) {
    atLine(tag.line, () => {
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
  }
  return [...looks.values()]
}
