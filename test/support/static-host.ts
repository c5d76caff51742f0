import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname } from 'node:path'

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' }
const PATH = '/someone/games/life/'

/** The built site under a path, on a server that does nothing but hand out files. */
export class StaticHost {
  url = ''
  /** For a file's name, what to make of its text. */
  readonly edits: Record<string, (text: string) => string> = {}

  private readonly http = createServer((request, response) => {
    const name = new URL(request.url, this.url).pathname.replace(PATH, '') || 'index.html'
    const file = new URL(`../../dist/site/${name}`, import.meta.url)
    if (!request.url.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end()
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
    response.end(this.edits[name]?.(readFileSync(file, 'utf8')) ?? readFileSync(file))
  })

  async start() {
    await once(this.http.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${this.http.address().port}${PATH}`
    return this
  }

  stop() {
    this.http.close().closeAllConnections()
  }
}
