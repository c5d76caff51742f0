import { createDecoder, readVarUint, readVarUint8Array } from 'lib0/decoding'
import { encode, writeVarUint, writeVarUint8Array } from 'lib0/encoding'
import * as Y from 'yjs'
import { Delivery, type Clock, type SyncState } from '../room/ports'
import { LIMITS } from '../world/limits'
import type { Link } from './link'

// A message is Yjs's usual one: SYNC, its kind, and its bytes. y-protocols would read it, but only logs a bad update.
const SYNC = 0
const [REQUEST, ANSWER, UPDATE] = [0, 1, 2]

/** A peer whose answer could not be read would most likely send the same again, and it may be large. The wait doubles. */
const ASK_AGAIN_AFTER_MS = 5000

/** Keeps the document in step over one link. */
export class Sync {
  /** Of the first sync. It is `synced` only once an answer has been applied whole. */
  state: SyncState = 'awaited'
  awaitsAnswer = false
  private failures = 0
  private nextAskAt = -Infinity

  constructor(
    readonly link: Link,
    private readonly doc: Y.Doc,
    private readonly clock: Clock,
    private readonly events: { answered(): void; unreadable(): void },
  ) {}

  /** Asks for whatever the peer holds that we lack. */
  request(): void {
    if (!this.link.open || this.awaitsAnswer || this.clock.now() < this.nextAskAt) return
    this.awaitsAnswer = true
    this.send(REQUEST, Y.encodeStateVector(this.doc))
  }

  sendUpdate(update: Uint8Array): void {
    this.send(UPDATE, update)
  }

  receive(message: Uint8Array): void {
    const isAnswer = message[0] === SYNC && message[1] === ANSWER
    const isRead = this.read(message)
    if (!isRead) this.events.unreadable()
    if (!isAnswer) return
    this.awaitsAnswer = false
    if (isRead) this.failures = 0
    else this.nextAskAt = this.clock.now() + ASK_AGAIN_AFTER_MS * 2 ** this.failures++
    if (this.state !== 'synced') this.state = isRead ? 'synced' : 'failed'
    this.events.answered()
  }

  private read(message: Uint8Array): boolean {
    try {
      const decoder = createDecoder(message)
      const [protocol, kind, bytes] = [readVarUint(decoder), readVarUint(decoder), readVarUint8Array(decoder)]
      if (protocol !== SYNC || kind > UPDATE) return false
      const isFirstSync = kind === ANSWER && this.state !== 'synced'
      if (kind === REQUEST) this.send(ANSWER, Y.encodeStateAsUpdate(this.doc, bytes))
      else Y.applyUpdate(this.doc, bytes, new Delivery(this.link.peer, isFirstSync))
      this.dropExcessPending()
      return true
    } catch {
      return false
    }
  }

  /** Yjs keeps updates that wait for an earlier one, without limit. Any that are dropped come again with a later sync. */
  private dropExcessPending(): void {
    const { store } = this.doc
    const bytes = (store.pendingStructs?.update.length ?? 0) + (store.pendingDs?.length ?? 0)
    if (bytes > LIMITS.documentBytes) store.pendingStructs = store.pendingDs = null
  }

  private send(kind: number, bytes: Uint8Array): void {
    const message = encode((encoder) => {
      writeVarUint(encoder, SYNC)
      writeVarUint(encoder, kind)
      writeVarUint8Array(encoder, bytes)
    })
    this.link.send('document', message)
  }
}
