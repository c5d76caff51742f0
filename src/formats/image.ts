// Pictures that a scenario embeds as the shapes of its states.
import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { fromBase64, toBase64 } from './base64'

const TYPES = ['png', 'jpeg', 'gif', 'webp']

/** Reads only its header, so a small file that would unpack to a huge picture is never decoded. */
export function checkImage(bytes: Uint8Array): void {
  const image = imageDimensionsFromData(bytes)
  if (!image || !TYPES.includes(image.type)) throw problem('badImage')
  if (bytes.length > LIMITS.imageBytes || Math.max(image.width, image.height) > LIMITS.imageSide) {
    throw problem('imageTooLarge')
  }
}

export function readImage(address: string): Uint8Array {
  const start = /^data:image\/[a-z]+;base64,/i.exec(address)?.[0].length
  const bytes = start ? fromBase64(address.slice(start)) : undefined
  if (!bytes) throw problem('badImage')
  checkImage(bytes)
  return bytes
}

export const imageAddress = (image: Uint8Array): string =>
  `data:image/${imageDimensionsFromData(image)?.type ?? 'png'};base64,${toBase64(image)}`
