// Getting things in and out of the page: the clipboard, downloads and the file picker.
import { loadCarriers } from '../app/lifemesh'
import type { Room } from '../room/room'
import { LIMITS } from '../world/limits'

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    // Plain HTTP has no clipboard API, only this older way.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text)
      event.preventDefault()
      event.stopImmediatePropagation()
    }
    addEventListener('copy', supply, { capture: true })
    const copied = document.execCommand('copy')
    removeEventListener('copy', supply, { capture: true })
    return copied
  }
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** The name has only the code's first group, because the whole code lets anyone in. */
export const fileNameOf = (room: Room, ending: string): string => `lifemesh-${room.code.slice(0, 4)}.${ending}`

export async function downloadRoom(room: Room): Promise<void> {
  download(fileNameOf(room, 'lifemesh'), await room.toFile())
}

export function pickFile(accept = ''): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept })
    input.onchange = input.oncancel = () => resolve(input.files?.[0])
    input.click()
  })
}

/** Reads no more than it takes to find that a file is past the limit. */
export const textOf = async (file: Blob): Promise<string> =>
  (await loadCarriers()).decodeText(new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()))
