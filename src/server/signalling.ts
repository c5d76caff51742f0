import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import * as v from 'valibot'
import { WebSocketServer, type WebSocket } from 'ws'

export const SIGNALLING_LIMITS = {
  frameBytes: 64 * 1024,
  topicsPerConnection: 16,
  connectionsPerTopic: 128,
  connections: 4096,
  /** A whole school may share one address. */
  connectionsPerAddress: 1024,
  /** A frame costs one token, and one more for each kilobyte. The burst is enough to join a full room several times. */
  tokensPerSecond: 100,
  burstTokens: 4000,
  /** A client that reads too slowly is dropped before its backlog can fill the server's memory. */
  backlogBytes: 4 * 2 ** 20,
  pingEveryMs: 30_000,
}
export type SignallingLimits = typeof SIGNALLING_LIMITS

const POLICY_VIOLATION = 1008

const Topic = v.pipe(v.string(), v.maxLength(256))
const Frame = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.picklist(['subscribe', 'unsubscribe']), topics: v.array(Topic) }),
    v.object({ type: v.literal('publish'), topic: Topic }),
    v.object({ type: v.literal('ping') }),
  ]),
)

interface Client {
  socket: WebSocket
  address?: string
  topics: Set<string>
  tokens: number
  tokensAt: number
  answeredPing: boolean
}

/** A broadcast bus that speaks y-webrtc's signalling messages. It keeps nothing but who is subscribed to what. */
export class Signalling {
  private readonly sockets: WebSocketServer
  private readonly clients = new Set<Client>()
  private readonly subscribers = new Map<string, Set<Client>>()
  private readonly pinger: NodeJS.Timeout

  constructor(private readonly limits: SignallingLimits) {
    this.sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.frameBytes })
    this.pinger = setInterval(() => this.dropTheSilent(), limits.pingEveryMs).unref()
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = request.socket.remoteAddress
    const fromAddress = [...this.clients].filter((client) => client.address === address).length
    if (this.clients.size >= this.limits.connections || fromAddress >= this.limits.connectionsPerAddress) {
      stream.on('error', () => stream.destroy())
      stream.end('HTTP/1.1 503 Too many connections\r\nConnection: close\r\n\r\n', () => stream.destroy())
      return
    }
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.admit(socket, address))
  }

  close(): void {
    clearInterval(this.pinger)
    for (const { socket } of this.clients) socket.terminate()
  }

  private admit(socket: WebSocket, address?: string): void {
    const tokens = this.limits.burstTokens
    const client = {
      socket,
      address,
      topics: new Set<string>(),
      tokens,
      tokensAt: performance.now(),
      answeredPing: true,
    }
    this.clients.add(client)
    socket.on('message', (frame: Buffer) => this.spend(client, frame.length) && this.receive(client, frame.toString()))
    socket.on('ping', (frame) => this.spend(client, frame.length))
    socket.on('pong', () => (client.answeredPing = true))
    // `ws` itself closes a socket that breaks the protocol or the size limit, but throws unless someone listens.
    socket.on('error', () => undefined)
    socket.on('close', () => {
      this.clients.delete(client)
      for (const topic of client.topics) this.unsubscribe(client, topic)
    })
  }

  private spend(client: Client, bytes: number): boolean {
    const { burstTokens, tokensPerSecond } = this.limits
    const now = performance.now()
    const earned = ((now - client.tokensAt) / 1000) * tokensPerSecond
    client.tokens = Math.min(client.tokens + earned, burstTokens) - 1 - Math.floor(bytes / 1024)
    client.tokensAt = now
    if (client.tokens < 0) client.socket.close(POLICY_VIOLATION, 'Too many messages')
    return client.socket.readyState === client.socket.OPEN
  }

  private receive(client: Client, text: string): void {
    const { success, output: frame } = v.safeParse(Frame, text, { abortEarly: true })
    if (!success) return
    switch (frame.type) {
      case 'subscribe':
        return frame.topics.forEach((topic) => this.subscribe(client, topic))
      case 'unsubscribe':
        return frame.topics.forEach((topic) => this.unsubscribe(client, topic))
      case 'publish':
        return this.subscribers.get(frame.topic)?.forEach((subscriber) => this.send(subscriber, text))
      case 'ping':
        return this.send(client, '{"type":"pong"}')
    }
  }

  private subscribe(client: Client, topic: string): void {
    if (client.topics.has(topic)) return
    const subscribers = this.subscribers.get(topic) ?? new Set()
    if (client.topics.size >= this.limits.topicsPerConnection)
      return client.socket.close(POLICY_VIOLATION, 'Too many topics')
    if (subscribers.size >= this.limits.connectionsPerTopic)
      return client.socket.close(POLICY_VIOLATION, 'The topic is full')
    client.topics.add(topic)
    this.subscribers.set(topic, subscribers.add(client))
  }

  private unsubscribe(client: Client, topic: string): void {
    const subscribers = this.subscribers.get(topic)
    client.topics.delete(topic)
    subscribers?.delete(client)
    if (subscribers?.size === 0) this.subscribers.delete(topic)
  }

  private send({ socket }: Client, text: string): void {
    if (socket.bufferedAmount > this.limits.backlogBytes) socket.terminate()
    else socket.send(text)
  }

  private dropTheSilent(): void {
    for (const client of this.clients) {
      if (client.answeredPing) client.socket.ping()
      else client.socket.terminate()
      client.answeredPing = false
    }
  }
}
