// The parts of the page that are loaded apart from its first screen.
import { LANGUAGES } from './messages'

export const loadExamples = (): Promise<typeof import('../models/examples')> => import('../models/examples')
export const loadLibrary = (): Promise<typeof import('../models/life/library')> => import('../models/life/library')
export const loadGraph = (): Promise<typeof import('./model/Graph.svelte')> => import('./model/Graph.svelte')

/** Fetches them all in the background, so that a room that is open needs no network. */
export function loadTheRest(): void {
  const loaders = [loadExamples, loadLibrary, loadGraph, ...Object.values(LANGUAGES).map(({ load }) => load)]
  // Whoever needs one that failed says so.
  void Promise.allSettled(loaders.map((load) => load()))
}
