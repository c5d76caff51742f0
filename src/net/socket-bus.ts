import * as v from 'valibot'
import type { Clock } from '../room/ports'
import type { Bus, BusEvents } from './bus'

const CHECK_EVERY_MS = 1000
/** The server echoes our own hellos, so this many checks without a message mean that the socket is dead. */
const SILENT_CHECKS = 8

const Published = v.pipe(v.string(), v.parseJson(), v.object({ type: v.literal('publish'), data: v.string() }))

/** A bus on `lifemesh serve`, or on any server that speaks y-webrtc's subscribe and publish messages. */
export class SocketBus implements Bus {
  private socket: WebSocket
  private silentChecks = 0
  private cancelCheck: () => void

  constructor(
    private readonly url: string,
    private readonly topic: string,
    private readonly clock: Clock,
    private readonly events: BusEvents,
  ) {
    this.socket = this.connect()
    this.cancelCheck = clock.after(CHECK_EVERY_MS, () => this.check())
  }

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN
  }

  publish(data: string): void {
    if (this.connected) this.socket.send(JSON.stringify({ type: 'publish', topic: this.topic, data }))
  }

  close(): void {
    this.cancelCheck()
    this.dropSocket()
  }

  private connect(): WebSocket {
    const socket = new WebSocket(this.url)
    this.silentChecks = 0
    socket.onopen = () => {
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
    if (this.socket.readyState === WebSocket.CLOSED || ++this.silentChecks > SILENT_CHECKS) {
      this.dropSocket()
      this.socket = this.connect()
    }
    this.cancelCheck = this.clock.after(CHECK_EVERY_MS, () => this.check())
  }

  private dropSocket(): void {
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null
    this.socket.close()
  }
}
