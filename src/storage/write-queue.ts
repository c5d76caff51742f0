import type { Clock, SaveState } from '../room/ports'

const RETRY_EVERY_MS = 2000

/**
 * Hands a document's updates to a store, one write at a time, so that none is stored unless all before it are. It says
 * "saved" only of what the store has taken, and keeps trying after any failure.
 */
export class WriteQueue {
  /** Why the last write failed. */
  failure?: unknown
  private readonly unwritten: Uint8Array[] = []
  private isDue = false
  private isClosed = false
  private writing?: Promise<void>
  private cancelRetry?: () => void
  private changed?: () => void

  /** `store` is given no updates when a write is due for another reason, such as a failure. */
  constructor(
    private readonly clock: Clock,
    private readonly store: (updates: Uint8Array[]) => Promise<void>,
  ) {}

  listen(changed: () => void): void {
    this.changed = changed
  }

  state(): SaveState {
    return this.failure ? 'failed' : this.isDue || this.writing ? 'saving' : 'saved'
  }

  add(...updates: Uint8Array[]): void {
    this.unwritten.push(...updates)
    this.isDue = true
    if (!this.failure) this.write()
  }

  /** Also for a store that finds by itself that it can no longer be written. */
  fail(error: unknown): void {
    this.failure = error
    this.isDue = true
    this.cancelRetry?.()
    if (!this.isClosed) this.cancelRetry = this.clock.after(RETRY_EVERY_MS, () => this.write())
    if (!this.writing) this.changed?.()
  }

  /** Makes one last try at whatever is not stored. */
  async close(): Promise<void> {
    while (this.writing) await this.writing
    this.isClosed = true
    this.cancelRetry?.()
    if (this.isDue) await this.writeAll()
  }

  private write(): void {
    if (this.writing || this.isClosed || !this.isDue) return
    this.writing = this.writeAll().finally(() => {
      this.writing = undefined
      if (!this.failure) this.write()
      this.changed?.()
    })
  }

  private async writeAll(): Promise<void> {
    const updates = [...this.unwritten]
    this.isDue = false
    try {
      await this.store(updates)
      this.unwritten.splice(0, updates.length)
      this.failure = undefined
    } catch (error) {
      this.fail(error)
    }
  }
}
