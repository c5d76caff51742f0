// Yjs holds back everything that a writer wrote after an update that has been lost, to a damaged disk or a crash.
import * as Y from 'yjs'
import { STRANDED_AFTER_MS } from '../../timeline/timings'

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

/** Rewrites stranded records during a session, once it is clear that no peer has the update that they wait for. */
export class Salvage {
  private pendingBytes = 0
  private dueAt = Infinity

  constructor(
    private readonly doc: Y.Doc,
    private readonly hasAllThereIs: () => boolean,
  ) {}

  update(now: number): void {
    const bytes = this.doc.store.pendingStructs?.update.length ?? 0
    if (bytes !== this.pendingBytes) this.dueAt = bytes > 0 ? now + STRANDED_AFTER_MS : Infinity
    this.pendingBytes = bytes
    if (now < this.dueAt || !this.hasAllThereIs()) return
    this.dueAt = Infinity
    rewriteStrandedRecords(this.doc)
  }
}
