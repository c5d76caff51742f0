import { fileURLToPath } from 'node:url'
import { normalizePath, type Plugin } from 'vite'
import { KERNEL_DATA } from '../src/models/life/bits/layout.ts'

const inBits = (file: string): string =>
  normalizePath(fileURLToPath(new URL(`../src/models/life/bits/${file}`, import.meta.url)))

const OPTIONS = [
  ...['--enable', 'simd', '--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert'],
  // The kernel allocates nothing. It works in a world's own memory, of which a small part is set aside for it.
  ...['--runtime', 'stub', '--importMemory', '--noExportMemory', '--memoryBase', `${4 * KERNEL_DATA}`],
]

async function compile(): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc')
  let binary = new Uint8Array()
  const { error, stderr } = await main([inBits('assembly/index.ts'), '--outFile', 'kernel.wasm', ...OPTIONS], {
    writeFile: (_, contents) => void (binary = Uint8Array.from(contents as Uint8Array)),
  })
  if (error) throw new Error(`The SIMD kernel does not compile.\n${stderr.toString()}`)
  return binary
}

let compiled: Promise<Uint8Array> | undefined

/** Compiles the Life kernel into the script itself, so that a world can start it without waiting for a fetch. */
export const simdKernel = (): Plugin => ({
  name: 'simd-kernel',
  async load(id) {
    if (id !== inBits('binary.ts')) return
    return `export const BINARY = new Uint8Array([${(await (compiled ??= compile())).join()}])`
  },
})
