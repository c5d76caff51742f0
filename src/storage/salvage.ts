import * as Y from 'yjs'

/**
 * Yjs holds back everything that a writer wrote after a lost update. Each record has a key of its own, so writing it
 * again is harmless, even if a peer later supplies the original. Gives whether there were any.
 */
export function rewriteStrandedRecords(doc: Y.Doc): boolean {
  const { pendingStructs } = doc.store
  if (!pendingStructs) return false
  let found = false
  doc.transact(() => {
    for (const item of Y.decodeUpdateV2(pendingStructs.update).structs) {
      if (!(item instanceof Y.Item) || !(item.content instanceof Y.ContentAny)) continue
      // In an update that has not been applied, the parent is still the name of the map.
      const part: unknown = item.parent
      if (typeof part !== 'string' || item.parentSub === null || doc.getMap(part).has(item.parentSub)) continue
      doc.getMap(part).set(item.parentSub, item.content.getContent()[0])
      found = true
    }
  })
  return found
}
