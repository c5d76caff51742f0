// Yjs holds back everything that a writer wrote after an update that has been lost, as to a damaged disk.
import * as Y from 'yjs'

export function strandedRecords(doc: Y.Doc): { part: string; key: string; value: unknown }[] {
  const { pendingStructs } = doc.store
  return (pendingStructs ? Y.decodeUpdateV2(pendingStructs.update).structs : []).flatMap((item) => {
    if (!(item instanceof Y.Item) || !(item.content instanceof Y.ContentAny)) return []
    // In an update that has not been applied, the parent is still the name of the map.
    const [part, key]: [unknown, string | null] = [item.parent, item.parentSub]
    return typeof part === 'string' && key !== null ? { part, key, value: item.content.getContent()[0] as unknown } : []
  })
}

/** For a room of equals. Each record has a key of its own, so this is harmless even if a peer later supplies the original. */
export function rewriteStrandedRecords(doc: Y.Doc): void {
  doc.transact(() => {
    for (const { part, key, value } of strandedRecords(doc))
      if (!doc.getMap(part).has(key)) doc.getMap(part).set(key, value)
  })
}
