import type { Lifemesh } from '../../app/lifemesh'
import type { Example } from '../../models/examples'
import type { Pattern } from '../../world/pattern'

export async function examplesOf(lifemesh: Lifemesh, model: string): Promise<(Example & { pattern: Pattern })[]> {
  const examples = (await import('../../models/examples')).EXAMPLES.filter((example) => example.model === model)
  return Promise.all(examples.map(async (example) => ({ ...example, pattern: await lifemesh.read(example.text) })))
}
