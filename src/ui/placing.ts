import type { Desk } from './room/desk.svelte'
import { showNotice } from './notices'
import { openOrOffer } from './opening'

/** Puts a pasted text in the hand, and says what was assumed or left out. Gives false if a question was left unanswered. */
export const holdText = (desk: Desk, text: string): Promise<boolean> =>
  openOrOffer(
    async (options) => {
      const reading = await desk.room.board.read(text, options)
      desk.editor.hold(reading)
      // Only its cells are placed, so its rule is of no account.
      const remarks = reading.remarks.filter(({ code }) => code !== 'assumedRule' && code !== 'openedWithout')
      if (remarks.length > 0) showNotice(desk.room, { kind: 'remarks', remarks })
    },
    { lenient: true },
  )
