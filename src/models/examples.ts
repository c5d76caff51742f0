// The scenarios in each model's folder. The page loads this file only when someone asks for them.
import { modelNames } from './setup'

const FILES = import.meta.glob<string>('./*/examples/*.xml', { query: '?raw', import: 'default', eager: true })

export interface Example {
  /** `model/name`. */
  id: string
  model: string
  text: string
}

export const EXAMPLES: readonly Example[] = modelNames().flatMap((model) =>
  Object.entries(FILES).flatMap(([path, text]) => {
    const [, folder, , file] = path.split('/')
    return folder === model ? { id: `${model}/${file.replace('.xml', '')}`, model, text } : []
  }),
)
