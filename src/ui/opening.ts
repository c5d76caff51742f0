import { toast } from 'svelte-sonner'
import type { ReadOptions } from '../formats/reading'
import { Problem } from '../world/problem'
import { explain, m } from './messages'
import { attempt } from './notices'

/** Opens a scenario, and offers to open it anyway if all that it lacks is a title, an author or a description. */
export async function openOrOffer(open: (options: ReadOptions) => Promise<unknown>): Promise<void> {
  try {
    await open({})
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'missingAbout')) throw error
    const action = { label: m.notices.openAnyway, onClick: () => attempt(() => open({ lenient: true })) }
    toast.error(explain(error), { id: 'openAnyway', duration: Infinity, action })
  }
}
