// Patterns that a person keeps on this device, for every room.
import * as v from 'valibot'
import { fromBase64, toBase64 } from '../formats/base64'
import { cleanName } from '../room/players/players'
import { Id, Name } from '../timeline/values'
import { measureCells } from '../world/cells'
import { LIMITS } from '../world/limits'
import type { NamedCells } from '../world/pattern'
import { problem } from '../world/problem'
import { readLocal, writeLocal } from './local'

const StampsSchema = v.array(v.object({ model: Id, name: Name, cells: v.string() }))
type Stored = v.InferOutput<typeof StampsSchema>

const others = (model: string, name: string): Stored =>
  (readLocal('stamps', StampsSchema) ?? []).filter((stamp) => stamp.model !== model || stamp.name !== name)

export function loadStamps(model: string): NamedCells[] {
  return (readLocal('stamps', StampsSchema) ?? []).flatMap((stamp) => {
    try {
      const cells = fromBase64(stamp.cells)!
      return stamp.model === model && measureCells(cells).bounds ? { name: stamp.name, cells } : []
    } catch {
      return []
    }
  })
}

/** It takes the place of any that has the same name. */
export function saveStamp(model: string, { name: text, cells }: NamedCells): void {
  const name = cleanName(text)
  if (cells.length > LIMITS.stampBytes) throw problem('stampTooLarge')
  if (!writeLocal('stamps', [...others(model, name), { model, name, cells: toBase64(cells) }]))
    throw problem('stampNotKept')
}

export function deleteStamp(model: string, name: string): void {
  writeLocal('stamps', others(model, name))
}
