import type { Model } from '../world/model'

const FOLDERS = import.meta.glob<Model | Model[]>('./*/index.ts', { import: 'default', eager: true })

const placeOf = ({ place = Number.MAX_VALUE }: Model): number => place

/** Every revision of every model, in the order of the page's list, and the newest revision of each first. */
export const MODELS: readonly Model[] = Object.values(FOLDERS)
  .map((revisions) => [revisions].flat().sort((a, b) => b.revision - a.revision))
  .sort(([a], [b]) => placeOf(a) - placeOf(b))
  .flat()
