// What several controls do with the board in focus.
import { toast } from 'svelte-sonner'
import { loadCarriers } from '../../app/lifemesh'
import { usualFormat } from '../../formats/names'
import { LIMITS } from '../../world/limits'
import type { Rect } from '../../world/rect'
import { copyText } from '../files'
import { m } from '../messages'
import type { Desk } from './desk.svelte'

export async function copy(text: string, done: string): Promise<void> {
  if (await copyText(text)) toast(done, { id: 'copied' })
  else toast.error(m.notices.cannotCopy)
}

export const copyBoard = async (desk: Desk): Promise<void> =>
  copy(await desk.presentBoard().export('rle'), m.notices.rleCopied)

export async function copyLink(desk: Desk): Promise<void> {
  const text = await desk.presentBoard().export(usualFormat(desk.setup))
  const { linkWith } = await loadCarriers()
  await copy(linkWith(location.origin + location.pathname, text), m.notices.linkCopied)
}

export async function identify(desk: Desk, region?: Rect): Promise<void> {
  const description = m.identify.result(await desk.presentBoard().identify(region))
  toast(region ? m.identify.selection : m.identify.board, { id: 'identity', description, duration: Infinity })
}

export const asBoardName = (text: string): string => text.slice(0, LIMITS.nameLength)

export async function duplicate(desk: Desk, board: string): Promise<void> {
  await desk.room.duplicateBoard(board, asBoardName(m.boards.copyOf(desk.nameOf(board))))
}
