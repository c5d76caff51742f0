import { isAbsolute } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'

/** A module's types in one file, since Node's resolution would not follow the imports between many. */
export async function writeDeclarations(input: string, file: string): Promise<void> {
  const external = (id: string): boolean => !id.startsWith('.') && !isAbsolute(id)
  const bundle = await rollup({ input, external, plugins: [dts()], treeshake: { moduleSideEffects: false } })
  await bundle.write({ file })
  await bundle.close()
}
