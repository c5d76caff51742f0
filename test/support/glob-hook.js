// Playwright loads src/ without Vite, so this hook of Node's stands in for `import.meta.glob`, as far as src/ uses it.
import { existsSync, readdirSync, readFileSync } from 'node:fs'

/** One folder of the pattern is a "*". */
export async function glob(base, pattern, { import: name, eager }) {
  const [before, after] = pattern.split('*')
  const paths = readdirSync(new URL(before, base)).map((folder) => before + folder + after)
  const loaderOf = (url) => async () =>
    url.pathname.endsWith('.json') ? JSON.parse(readFileSync(url, 'utf8')) : (await import(url.href))[name]
  const found = {}
  for (const path of paths.sort()) {
    const url = new URL(path, base)
    if (existsSync(url)) found[path] = eager ? await loaderOf(url)() : loaderOf(url)
  }
  return found
}

export function load(url, context, next) {
  const call = `await (await import(${JSON.stringify(import.meta.url)})).glob(import.meta.url, `
  const mend = (loaded) =>
    url.endsWith('.ts') && String(loaded.source).includes('import.meta.glob(')
      ? { ...loaded, source: String(loaded.source).replaceAll('import.meta.glob(', call) }
      : loaded
  const loaded = next(url, context)
  return loaded instanceof Promise ? loaded.then(mend) : mend(loaded)
}
