/** Queues of tasks, by name. A task starts when all earlier ones in its queues have ended, however they ended. */
export class Turns {
  private readonly lasts = new Map<string, Promise<unknown>>()

  take<T>(task: () => T | Promise<T>, queues = ['']): Promise<T> {
    const done = Promise.all(queues.map((queue) => this.lasts.get(queue))).then(task)
    const leave = (): void => {
      for (const queue of queues) if (this.lasts.get(queue) === ended) this.lasts.delete(queue)
    }
    const ended = done.then(leave, leave)
    for (const queue of queues) this.lasts.set(queue, ended)
    return done
  }

  async untilIdle(): Promise<void> {
    await Promise.all(this.lasts.values())
  }
}
