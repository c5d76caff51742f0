import type { IClientOptions, MqttClient } from 'mqtt'
import type { Clock } from '../room/ports'
import type { Bus, BusEvents } from './bus'

const RETRY_EVERY_MS = 5000
/** Anyone may publish on a public broker. No signal of ours is near this size. */
const MOST_MESSAGE_BYTES = 64 * 1024

const OPTIONS: IClientOptions = {
  keepalive: 15,
  connectTimeout: 10_000,
  reconnectPeriod: RETRY_EVERY_MS,
  reconnectOnConnackError: true,
  // A signal that is late is worse than none.
  queueQoSZero: false,
  resubscribe: false,
}

/** A bus on an MQTT broker, over WebSocket. The client is large, so it is loaded only now. */
export class MqttBus implements Bus {
  connected = false
  private readonly topic: string
  private client?: MqttClient
  private closed = false
  private cancelRetry?: () => void

  constructor(
    private readonly url: string,
    topic: string,
    private readonly clock: Clock,
    private readonly events: BusEvents,
  ) {
    this.topic = `lifemesh/1/${topic}`
    void this.start()
  }

  publish(text: string): void {
    if (this.connected) this.client?.publish(this.topic, text)
  }

  close(): void {
    this.closed = true
    this.connected = false
    this.cancelRetry?.()
    this.client?.end(true)
  }

  private async start(): Promise<void> {
    const mqtt = await import('mqtt').catch(() => undefined)
    if (this.closed) return
    if (!mqtt) return this.retry(() => void this.start())
    const client = (this.client = mqtt.default.connect(this.url, { ...OPTIONS, timerVariant: timerOn(this.clock) }))
    client.on('connect', () => this.subscribe(client))
    client.on('close', () => this.setConnected(false))
    // It tries again by itself, but throws unless someone listens.
    client.on('error', () => undefined)
    client.on('message', (_, payload) => {
      if (!this.closed && payload.length <= MOST_MESSAGE_BYTES) this.events.receive(payload.toString())
    })
  }

  /** A busy broker may take the connection and refuse this. */
  private subscribe(client: MqttClient): void {
    this.cancelRetry?.()
    client.subscribe(this.topic, (error) => {
      this.setConnected(!error)
      if (error && client.connected) this.retry(() => this.subscribe(client))
    })
  }

  private retry(task: () => void): void {
    if (!this.closed) this.cancelRetry = this.clock.after(RETRY_EVERY_MS, task)
  }

  private setConnected(connected: boolean): void {
    if (this.closed) return
    this.connected = connected
    this.events.changed()
  }
}

/** The client's own timer for hidden tabs is a Worker made from a blob, which the content security policy forbids. */
function timerOn(clock: Clock): IClientOptions['timerVariant'] {
  const cancels = new Map<number, () => void>()
  let lastId = 0
  const repeat = (id: number, run: () => void, ms: number): number => {
    const cancel = clock.after(ms, () => (repeat(id, run, ms), run()))
    cancels.set(id, cancel)
    return id
  }
  return {
    set: (run, ms = 0) => repeat(++lastId, run as () => void, ms),
    clear(id) {
      cancels.get(id)?.()
      cancels.delete(id)
    },
  }
}
