import { checkChange, checkSuits, type Change } from '../../timeline/change'
import { categoryOf, type Edit } from '../../timeline/edit'
import { Turns } from '../../world/turns'
import type { Setup } from '../../world/world'
import type { Host, Outlook } from '../context'
import { expectedSetup } from './in-flight'

/** Writes a board's edits in the order of the calls, though some take a while to make. */
export class EditQueue {
  private readonly turns = new Turns()
  /** Calls whose edits are not in the document yet. */
  length = 0

  constructor(
    private readonly host: Host,
    private readonly board: string,
  ) {}

  /** The setup that the board will have once this session's earlier edits have landed. */
  get setup(): Setup {
    return expectedSetup(this.host.conductorOf(this.board), this.host.context.session)
  }

  outlook(): Outlook {
    return this.host.context.outlook(this.host.conductorOf(this.board).frontier)
  }

  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.length++
    return this.turns.take(async () => {
      try {
        return await task()
      } finally {
        this.length--
      }
    })
  }

  /** For a task whose turn it is. A sweeping change answers for `asked`: what its author saw when they asked for it. */
  write(change: Change, { asked, ...ties }: { asked?: Outlook } & Pick<Outlook, 'needs' | 'repeats'> = {}): Edit {
    checkChange(change)
    checkSuits(change, this.setup)
    const outlook = (categoryOf({ change }) === 'sweeping' && asked) || this.outlook()
    return this.host.submit(this.board, { ...outlook, ...ties }, change)
  }
}
