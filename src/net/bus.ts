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

/** Several buses as one, which is connected while any of them is. A text may then arrive more than once. */
export function openAll(openers: OpenBus[], topic: string, events: BusEvents): Bus {
  let wasConnected = false
  const isConnected = (): boolean => buses.some(({ connected }) => connected)
  const changed = (): void => {
    // One that comes and goes must not disturb what goes through the others.
    if (wasConnected === isConnected()) return
    wasConnected = !wasConnected
    events.changed()
  }
  const buses = openers.map((open) => open(topic, { receive: events.receive, changed }))
  return {
    get connected() {
      return isConnected()
    },
    publish: (text) => buses.forEach((bus) => bus.publish(text)),
    close: () => buses.forEach((bus) => bus.close()),
  }
}
