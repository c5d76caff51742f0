import { checkChange, checkSuits, type Change } from '../timeline/change'
import { categoryOf } from '../timeline/edit'
import type { Setup } from '../world/world'
import type { Outlook } from './context'

interface Outlet {
  outlook(): Outlook
  /** The setup that the board will have once this session's earlier edits have landed. */
  setup(): Setup
  submit(outlook: Outlook, change: Change): void
}

/** Writes a board's edits in the order of the calls, though some take a while to make. */
export class EditQueue {
  private last: Promise<unknown> = Promise.resolve()
  /** Calls whose edits are not in the document yet. */
  length = 0

  constructor(private readonly outlet: Outlet) {}

  async add(make: (setup: Setup) => Change | undefined | Promise<Change | undefined>): Promise<void> {
    const { outlet } = this
    // A sweeping change answers for what its author saw when they asked, not for what came while it waited its turn.
    const outlook = outlet.outlook()
    this.length++
    const written = this.last
      .then(() => make(outlet.setup()))
      .then((change) => {
        if (!change) return
        checkChange(change)
        checkSuits(change, outlet.setup())
        outlet.submit(categoryOf({ change }) === 'sweeping' ? outlook : outlet.outlook(), change)
      })
      .finally(() => this.length--)
    this.last = written.catch(() => undefined)
    return written
  }
}
