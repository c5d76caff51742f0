/** Queues of tasks, by name. A task starts when all earlier ones in its queue have ended, however they ended. */
export class TaskQueues {
  private readonly lasts = new Map<string, Promise<unknown>>()

  take<T>(task: () => T | Promise<T>, queue = ''): Promise<T> {
    const done = Promise.resolve(this.lasts.get(queue)).then(task)
    const leave = (): void => void (this.lasts.get(queue) === ended && this.lasts.delete(queue))
    const ended = done.then(leave, leave)
    this.lasts.set(queue, ended)
    return done
  }

  async untilIdle(): Promise<void> {
    await Promise.all(this.lasts.values())
  }
}
