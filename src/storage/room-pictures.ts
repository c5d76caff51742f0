// A small picture of each of the rooms that were last open. One key holds them all, so they cannot fill the storage.
import * as v from 'valibot'
import { readLocal, writeLocal } from './local'

const MOST_PICTURES = 24

const PictureSchema = v.object({ code: v.string(), png: v.pipe(v.string(), v.base64()) })
const all = (): v.InferOutput<typeof PictureSchema>[] => readLocal('pictures', v.array(PictureSchema)) ?? []

/** PNG files in base 64, by their rooms' codes. */
export const loadPictures = (): Map<string, string> => new Map(all().map(({ code, png }) => [code, png]))

/** Without a picture, it forgets the room's. */
export function savePicture(room: string, png?: string): void {
  const kept = [...(png ? [{ code: room, png }] : []), ...all().filter(({ code }) => code !== room)]
  writeLocal('pictures', kept.length > 0 ? kept.slice(0, MOST_PICTURES) : undefined)
}
