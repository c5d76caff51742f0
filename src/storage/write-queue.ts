import type { Clock, SaveState } from '../room/ports'
import { LIMITS } from '../world/limits'

const RETRY_EVERY_MS = 2000

/**
 * Hands a document's updates to a store, one write at a time, so that none is stored unless all before it are. It says
 * "saved" only of what the store has taken, and keeps trying after any failure.
 */
export class WriteQueue {
  /** Why the last write failed. */
  failure?: unknown
  /** Missing when the whole document is to be written. */
  private unwritten?: Uint8Array[] = []
  private unwrittenBytes = 0
  private isDue = false
  private isClosed = false
  private writing?: Promise<void>
  private cancelRetry?: () => void
  private changed?: () => void

  /** Given no updates, `store` writes the whole document. */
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

  /** Without an update, it asks for the whole document, which is also the lesser task once a great many wait. */
  add(update?: Uint8Array): void {
    if (update && (this.unwrittenBytes += update.length) <= LIMITS.documentBytes) this.unwritten?.push(update)
    else this.unwritten = undefined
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
    const [updates, bytes] = [this.unwritten, this.unwrittenBytes]
    Object.assign(this, { unwritten: [], unwrittenBytes: 0, isDue: false })
    try {
      await this.store(updates ?? [])
      this.failure = undefined
    } catch (error) {
      this.unwritten = updates && this.unwritten && [...updates, ...this.unwritten]
      this.unwrittenBytes += bytes
      this.fail(error)
    }
  }
}
