// What several controls do with the board in focus.
import { toast } from 'svelte-sonner'
import { loadCarriers } from '../../app/lifemesh'
import { usualFormat } from '../../formats/names'
import { LIMITS } from '../../world/limits'
import type { Rect } from '../../world/rect'
import { copyText } from '../files'
import { m } from '../messages'
import { LONG_MS } from '../notices'
import type { Desk } from './desk.svelte'

export async function copy(text: string | Promise<string>, done: string): Promise<void> {
  if (await copyText(text)) return void toast(done, { id: 'copied' })
  // A browser that would not wait for the text may take it now that it is ready.
  const ready = await text
  const action = { label: m.notices.copyAgain, onClick: () => copy(ready, done) }
  toast.error(m.notices.cannotCopy, { duration: LONG_MS, action })
}

export const copyBoard = (desk: Desk): Promise<void> => copy(desk.presentBoard().export('rle'), m.notices.rleCopied)

export const copyLink = (desk: Desk): Promise<void> => copy(linkToPattern(desk), m.notices.linkCopied)

async function linkToPattern(desk: Desk): Promise<string> {
  const text = await desk.presentBoard().export(usualFormat(desk.setup))
  const { linkWith } = await loadCarriers()
  return linkWith(location.origin + location.pathname, text)
}

export async function identify(desk: Desk, region?: Rect): Promise<void> {
  const description = m.identify.result(await desk.presentBoard().identify(region))
  toast(region ? m.identify.selection : m.identify.board, { id: 'identity', description, duration: Infinity })
}

export const asBoardName = (text: string): string => text.slice(0, LIMITS.nameLength)

export async function duplicate(desk: Desk, board: string): Promise<void> {
  await desk.room.duplicateBoard(board, asBoardName(m.boards.copyOf(desk.nameOf(board))))
}
