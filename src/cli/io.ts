import { once } from 'node:events'
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { getSystemErrorMap } from 'node:util'
import { decodeText } from '../formats/text'
import { LIMITS } from '../world/limits'
import { Problem } from '../world/problem'

export const STANDARD_STREAM = '-'

/** Ends the command with status 1 and this message alone. */
export class Failure extends Error {}

/** Runs a task, and turns a problem or an error of the system into a failure that names its subject. */
export async function concerning<T>(subject: string, task: () => T | Promise<T>): Promise<T> {
  try {
    return await task()
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException
    const cause =
      error instanceof Problem ? error.message.replace(/^Line/, 'line') : getSystemErrorMap().get(errno ?? 0)?.[1]
    throw cause ? new Failure(`${subject}: ${cause}`) : error
  }
}

export const nameOf = (file: string): string => (file === STANDARD_STREAM ? 'standard input' : file)

/** Stops reading once the file is past the limit, which `decodeText` then names. */
export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of (file === STANDARD_STREAM
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk)
    if ((bytes += chunk.length) > LIMITS.fileBytes) break
  }
  return decodeText(Buffer.concat(chunks))
}

export async function writeText(file: string, text: string): Promise<void> {
  if (file !== STANDARD_STREAM) await concerning(file, () => writeFile(file, text))
  else if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}
