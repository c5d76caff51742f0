import * as Y from 'yjs'
import { toHex } from '../world/colour'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { linkTo, type RandomBytes } from './code'
import type { Hands } from './peers/hands'
import type { Snapshot } from './peers/messages'
import { rosterOf, type Attendee } from './players/roster'
import { Delivery, type Outreach, type SaveState } from './ports'
import { writeRoomFile, type RoomFile } from './room-file'
import { RoomOfBoards } from './room-of-boards'
import type { SessionOptions } from './session'

const JOIN_WITHIN_MS = 30_000

export interface RoomOptions extends SessionOptions {
  code: string
  /** The address of the page, to which a link adds the code. */
  site: string
  randomBytes: RandomBytes
  outreach: Outreach
  /** Remembers the "work offline" switch for the next visit. */
  saveOnline(online: boolean): void
}

export interface RoomStatus {
  sessions: number
  colour: string
  online: boolean
  saved: boolean
  documentBytes: number
}

export type Connection = 'offline' | 'connected' | 'joining' | 'unreachable' | 'noSignalling' | 'alone'

/** A room, as the page and scripts use it: its boards, and here its people, its network and its saving. */
export class Room extends RoomOfBoards {
  readonly code: string

  constructor(private readonly options: RoomOptions) {
    super(options)
    this.code = options.code
  }

  get link(): string {
    return linkTo(this.options.site, this.code, this.internet)
  }

  /** Whether this session plays over the internet, as everyone who follows its link then will. */
  get internet(): boolean {
    return this.options.outreach.internet
  }

  /** Everyone's cursors, views and work in progress. */
  get hands(): Hands {
    return this.session.hands
  }

  status(): RoomStatus {
    const { players, online, document } = this.session
    return {
      sessions: this.attendees().reduce((sum, { sessions }) => sum + sessions, 0),
      colour: toHex(players.me.colour),
      online,
      saved: this.saveState() === 'saved',
      documentBytes: document.bytes(),
    }
  }

  /** The players who are here, this one first. */
  attendees(): Attendee[] {
    return rosterOf(this.session, this.closed ? undefined : this.board.leader)
  }

  connection(): Connection {
    const { session } = this
    const { signalling, unreachablePeer } = this.options.network.reach()
    if (!session.online) return 'offline'
    const syncs = session.presence.neighbours().map((peer) => this.options.network.firstSyncWith(peer))
    if (!session.ready || (syncs.includes('failed') && !syncs.includes('synced'))) return 'joining'
    if (session.presence.others().length > 0) return 'connected'
    return unreachablePeer ? 'unreachable' : signalling ? 'alone' : 'noSignalling'
  }

  /** Why somebody who was given the code now could not get in, if they could not. */
  barrier(): 'offline' | 'noSignalling' | undefined {
    if (!this.session.online) return 'offline'
    return this.options.network.reach().signalling ? undefined : 'noSignalling'
  }

  saveState(): SaveState {
    const state = this.options.storage.state()
    return state === 'saved' && this.boards.some(({ unwritten }) => unwritten > 0) ? 'saving' : state
  }

  /** Whether this session came by a code and has found neither anyone nor anything. */
  isDeserted(): boolean {
    const { document, ready } = this.session
    return ready && !this.options.isNew && document.ledger.order === 0 && document.players.size <= 1
  }

  /** Resolves once there is a board to show: at once for a room that is on this device, or when the search for it ends. */
  async arrival(): Promise<void> {
    const { session } = this
    // Being closed ends the search too.
    await session.loop.until(() => session.ready || session.hasTimeline, JOIN_WITHIN_MS).catch(() => undefined)
  }

  /** Whether closing the room now would lose edits. */
  hasUnsavedWork(): boolean {
    const isWriting = this.boards.some(({ unwritten }) => unwritten > 0)
    return isWriting || (this.saveState() === 'failed' && this.session.document.ledger.order > 0)
  }

  /** Resolves once all that has been done is on disk, or has failed to get there. */
  untilWritten(): Promise<void> {
    return this.session.loop.until(() => this.saveState() !== 'saving')
  }

  /** The "work offline" switch. */
  setOnline(online: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.session.setOnline(Boolean(online))
    this.options.saveOnline(Boolean(online))
  }

  setInternet(internet: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.options.outreach.setInternet(Boolean(internet))
    this.session.wake()
  }

  /** A link that lets one person in with no server. They send back a reply, for `acceptReply`. */
  async invite(): Promise<string> {
    return `${this.link}&${await this.options.outreach.invitations.invite()}`
  }

  async answerInvitation(invitation: string): Promise<{ reply: string; linked: Promise<void> }> {
    return this.options.outreach.invitations.answer(invitation)
  }

  async acceptReply(reply: string): Promise<void> {
    return this.options.outreach.invitations.accept(reply)
  }

  /** A hidden tab adds no weight to a timeline, and is the last choice for leader. */
  setVisible(visible: boolean): void {
    if (this.session.standing !== 'headless') this.session.standing = visible ? 'visible' : 'hidden'
  }

  setName(name: string): void {
    this.session.checkWritable()
    this.session.players.rename(name)
  }

  setColour(hex: string): void {
    this.session.checkWritable()
    this.session.players.recolour(hex)
  }

  /** The whole room as a file: its code, its history, and snapshots that spare whoever opens it a replay. */
  async toFile(): Promise<Uint8Array<ArrayBuffer>> {
    const { session } = this
    for (const { id } of this.boards) session.conductors.of(id).writeTip()
    const document = Y.encodeStateAsUpdate(this.options.doc)
    const snapshots: Snapshot[] = []
    let bytesLeft = LIMITS.roomFileBytes / 2 - document.length
    for (const kept of session.snapshots.lasting()) {
      const snapshot = await session.snapshots.read(kept)
      if (snapshot && (bytesLeft -= snapshot.bytes.length) > 0) snapshots.unshift(snapshot)
    }
    return writeRoomFile({ code: this.code, document, snapshots })
  }

  /** Merges a file of this room, just as if its writer had come back online. */
  merge(file: RoomFile): void {
    if (this.closed) throw problem('roomClosed')
    if (file.code !== this.code) throw problem('otherRoomFile')
    const { snapshots } = this.session
    for (const snapshot of file.snapshots) {
      if (!snapshots.at(snapshot.position)) snapshots.add({ ...snapshot, bytes: new Uint8Array(snapshot.bytes) }, true)
    }
    Y.applyUpdate(this.options.doc, file.document, new Delivery(null, true))
  }

  /** For a page that is going away but may come back. */
  suspend(): void {
    if (!this.closed) this.session.stepAway()
  }

  async close(): Promise<void> {
    if (this.closed) return
    this.session.close()
    await this.options.storage.close()
  }
}
