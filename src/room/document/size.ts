import * as Y from 'yjs'

/** The document's size. Measuring a large one takes seconds, so updates are added up, which errs on the high side. */
export class DocumentSize {
  private measured = 0
  private isExact = false

  constructor(
    private readonly doc: Y.Doc,
    /** At first, what it took on disk. */
    public estimate: number,
  ) {
    const tips: unknown = doc.getMap('tips')
    doc.on('update', (update, _origin, _doc, { changed, deleteSet }) => {
      // A running board overwrites its tip for ever, and Yjs forgets the old one.
      const onlyOverwritesTips = deleteSet.clients.size > 0 && [...changed.keys()].every((part) => part === tips)
      if (!onlyOverwritesTips) this.estimate += update.length
      this.isExact = false
    })
  }

  measure(): number {
    if (!this.isExact) this.estimate = this.measured = Y.encodeStateAsUpdate(this.doc).length
    this.isExact = true
    return this.measured
  }

  /** It measures only when the estimate says yes, and the last measurement said no. */
  reaches(bytes: number): boolean {
    if (this.estimate >= bytes && this.measured < bytes) this.measure()
    return this.estimate >= bytes
  }
}
