import { toast } from 'svelte-sonner'
import { isQuestion } from '../formats/questions'
import type { ReadOptions } from '../formats/reading'
import { Problem } from '../world/problem'
import { explain, m } from './messages'
import { attempt } from './notices'

/**
 * Opens a pattern. It asks what a scenario does not tell, and offers to open one anyway that lacks only a title, an author
 * or a description. Gives false if a question was left unanswered.
 */
export async function openOrOffer(
  open: (options: ReadOptions) => Promise<unknown>,
  options: ReadOptions = { keepRule: true },
): Promise<boolean> {
  try {
    await open(options)
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    if (isQuestion(error.code)) {
      const answered = await (await import('./asking')).ask(error, options)
      return !!answered && openOrOffer(open, answered)
    }
    if (error.code !== 'missingAbout') throw error
    const action = { label: m.notices.openAnyway, onClick: () => attempt(() => open({ ...options, lenient: true })) }
    toast.error(explain(error), { id: 'openAnyway', duration: Infinity, action })
  }
  return true
}
