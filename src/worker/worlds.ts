import { TaskQueues } from '../world/task-queues'
import type { Call } from './handles'
import { HeldWorld, type EngineHost } from './held-world'

/** The engine's worlds. While a call waits for code to load, only later calls on the same world wait with it. */
export class Worlds {
  readonly all = new Map<number, HeldWorld>()
  readonly queues = new TaskQueues()

  constructor(private readonly host: EngineHost) {}

  readonly call: Call = (id, method, args) =>
    this.queues.take(() => {
      const world = this.all.get(id) ?? new HeldWorld(id, this.all, this.host)
      return Reflect.apply(world[method], world, args) as Promise<unknown>
    }, `world ${id}`)
}
