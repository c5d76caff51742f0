// Getting things in and out of the page: the clipboard, downloads and the file picker.
import { toast } from 'svelte-sonner'
import { loadCarriers } from '../app/lifemesh'
import type { Room } from '../room/room'
import { LIMITS } from '../world/limits'
import { m } from './messages'
import { LONG_MS } from './notices'

/** What this page last copied, until something else may have been. */
let lastCopied: string | undefined
for (const type of ['blur', 'copy', 'cut']) addEventListener(type, () => (lastCopied = undefined))

/** Safari copies only during a press, so text that is not ready yet must be given as a promise, and not awaited. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    const blob = async (): Promise<Blob> => new Blob([await text], { type: 'text/plain' })
    // eslint-disable-next-line lifemesh/no-newer-api -- Where it is missing it throws, and the older way is taken.
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob() })])
    lastCopied = await text
    return true
  } catch {
    return copyByCommand((lastCopied = typeof text === 'string' ? text : await text))
  }
}

/** Copies, and says how that went. */
export async function copy(text: string | Promise<string>, done: string): Promise<void> {
  if (await copyText(text)) return void toast(done, { id: 'copied' })
  // A browser that would not wait for the text may take it now that it is ready.
  const ready = await text
  const action = { label: m.notices.copyAgain, onClick: () => copy(ready, done) }
  toast.error(m.notices.cannotCopy, { duration: LONG_MS, action })
}

/** Plain HTTP has no clipboard API, only this older way, for which Safari wants something selected. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const mark = Object.assign(document.createElement('span'), { className: 'unseen', textContent: '.' })
  getSelection()?.selectAllChildren(document.body.appendChild(mark))
  addEventListener('copy', supply, { capture: true })
  const copied = document.execCommand('copy')
  removeEventListener('copy', supply, { capture: true })
  mark.remove()
  return copied
}

/** Where the browser will not say what the clipboard holds, this gives what it is known to hold, if anything. */
export async function pastedText(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    return lastCopied
  }
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** Without a title, the name has only the code's first group, because the whole code lets anyone in. */
export function fileNameOf(room: Room, ending: string, title = ''): string {
  const words = title
    .slice(0, 60)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
  return `${words?.join('-') ?? `lifemesh-${room.code.slice(0, 4)}`}.${ending}`
}

export async function downloadRoom(room: Room): Promise<void> {
  download(fileNameOf(room, 'lifemesh'), await room.toFile())
}

export function pickFile(accept = ''): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true })
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0])
      input.remove()
    }
    // iOS may collect an input that is not in the page, while its picker is open.
    document.body.appendChild(input).click()
  })
}

/** Reads no more than it takes to find that a file is past the limit. */
export const textOf = async (file: Blob): Promise<string> =>
  (await loadCarriers()).decodeText(new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()))
