import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))

/** The built `lifemesh serve`, in a process of its own, on a port that it keeps across restarts. */
export class Served {
  url = ''
  private process
  private port = '0'

  /** `command` is all that comes before the word `serve`. */
  constructor(private readonly command = [process.execPath, COMMAND]) {}

  async start(...args: string[]) {
    const [program, ...rest] = [...this.command, 'serve', '--port', this.port, ...args]
    this.process = spawn(program, rest, { stdio: ['ignore', 'pipe', 'ignore'] })
    const [line] = await once(createInterface(this.process.stdout), 'line')
    this.url = /http\S+/.exec(line)[0]
    this.port = new URL(this.url).port
    return this
  }

  async stop() {
    if (!this.process) return
    this.process.kill('SIGKILL')
    await once(this.process, 'exit')
    this.process = undefined
  }
}
