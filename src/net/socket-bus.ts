import * as v from 'valibot'
import type { Clock } from '../room/ports'
import type { Bus, BusEvents } from './bus'

const CHECK_EVERY_MS = 1000
/** The server echoes our own hellos, so this many checks without a message mean that the socket is dead. */
const SILENT_CHECKS = 8
/** A static host has no such server, so one that has never answered is asked less often. */
const CHECKS_BETWEEN_FIRST_TRIES = 3

const Published = v.pipe(v.string(), v.parseJson(), v.object({ type: v.literal('publish'), data: v.string() }))

/** A bus on `lifemesh serve`, or on any server that speaks y-webrtc's subscribe and publish messages. */
export class SocketBus implements Bus {
  private socket: WebSocket
  private silentChecks = 0
  private hasAnswered = false
  private cancelCheck: () => void

  constructor(
    private readonly url: string,
    private readonly topic: string,
    private readonly host: { clock: Clock; WebSocket: typeof WebSocket },
    private readonly events: BusEvents,
  ) {
    this.socket = this.connect()
    this.cancelCheck = host.clock.after(CHECK_EVERY_MS, () => this.check())
  }

  get connected(): boolean {
    return this.socket.readyState === this.socket.OPEN
  }

  publish(data: string): void {
    if (this.connected) this.socket.send(JSON.stringify({ type: 'publish', topic: this.topic, data }))
  }

  close(): void {
    this.cancelCheck()
    this.dropSocket()
  }

  private connect(): WebSocket {
    const socket = new this.host.WebSocket(this.url)
    this.silentChecks = 0
    // A close follows every error, but Node throws unless someone listens.
    socket.onerror = () => undefined
    socket.onopen = () => {
      this.hasAnswered = true
      socket.send(JSON.stringify({ type: 'subscribe', topics: [this.topic] }))
      this.events.changed()
    }
    socket.onclose = () => this.events.changed()
    socket.onmessage = ({ data }) => {
      this.silentChecks = 0
      const message = v.safeParse(Published, data)
      if (message.success) this.events.receive(message.output.data)
    }
    return socket
  }

  private check(): void {
    const isClosed = this.socket.readyState === this.socket.CLOSED
    const patience = !isClosed ? SILENT_CHECKS : this.hasAnswered ? 0 : CHECKS_BETWEEN_FIRST_TRIES
    if (++this.silentChecks > patience) {
      this.dropSocket()
      this.socket = this.connect()
      this.events.changed()
    }
    this.cancelCheck = this.host.clock.after(CHECK_EVERY_MS, () => this.check())
  }

  private dropSocket(): void {
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null
    this.socket.close()
  }
}
