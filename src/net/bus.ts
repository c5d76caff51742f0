/** All that signalling needs: text that reaches everyone on a topic. */
export interface Bus {
  readonly connected: boolean
  publish(text: string): void
  close(): void
}

export interface BusEvents {
  receive(text: string): void
  changed(): void
}

export type OpenBus = (topic: string, events: BusEvents) => Bus
