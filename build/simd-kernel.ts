import type { Plugin } from 'vite'

const OPTIONS = [
  ...['--enable', 'simd', '--optimizeLevel', '3', '--shrinkLevel', '0', '--converge', '--noAssert'],
  // A kernel allocates nothing. It works in a world's own memory, of which a part is left zeroed for it.
  ...['--runtime', 'stub', '--importMemory', '--noExportMemory', '--zeroFilledMemory'],
]

async function compile(folder: string): Promise<string> {
  const { main } = await import('assemblyscript/asc')
  let binary = new Uint8Array()
  const { error, stderr } = await main([`${folder}/assembly/index.ts`, '--outFile', 'kernel.wasm', ...OPTIONS], {
    writeFile: (_, contents) => void (binary = Uint8Array.from(contents as Uint8Array)),
  })
  if (error) throw new Error(`${folder}/assembly does not compile.\n${stderr.toString()}`)
  return `export const BINARY = new Uint8Array([${binary.join()}])`
}

const compiled = new Map<string, Promise<string>>()

/** Compiles the SIMD kernels into the script itself, so that a world can start one without waiting for a fetch. */
export const simdKernel = (): Plugin => ({
  name: 'simd-kernel',
  load(id) {
    // A model's `binary.ts` stands for what the `assembly/` beside it compiles to.
    const folder = /^(.*\/src\/models\/.+)\/binary\.ts$/.exec(id)?.[1]
    if (!folder) return
    if (!compiled.has(folder)) compiled.set(folder, compile(folder))
    return compiled.get(folder)
  },
})
