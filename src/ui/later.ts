// The parts of the page that are loaded apart from its first screen.
import type { Lifemesh } from '../app/lifemesh'
import { LANGUAGES } from './messages'
import { loadAsking } from './opening'

export const loadRoomScreen = () => import('./room/RoomScreen.svelte')
export const loadStartScreen = () => import('./start/StartScreen.svelte')
export const loadPanel = () => import('./model/ModelPanel.svelte')
export const loadExamples = () => import('../models/examples')
export const loadLibrary = () => import('../models/life/library')
export const loadGraph = () => import('./model/Graph.svelte')
export const loadDialogs = () => import('./room/Dialogs.svelte')
export const loadToaster = () => import('./parts/Toaster.svelte')
export const loadReplyDialog = () => import('./share/ReplyDialog.svelte')

/** Fetches them all in the background, so that an open room needs no server. The client for brokers is left out. */
export function loadTheRest(lifemesh: Lifemesh): void {
  const languages = Object.values(LANGUAGES).map(({ load }) => load)
  // Whoever needs one that failed says so, except that cells whose picture cannot be checked stay squares.
  void Promise.allSettled(
    [
      loadToaster,
      loadStartScreen,
      loadPanel,
      loadExamples,
      loadLibrary,
      loadGraph,
      loadDialogs,
      loadReplyDialog,
      loadAsking,
      ...languages,
      () => import('./model/typed-rule'),
      () => import('../formats/image'),
      () => lifemesh.loadTheRest(),
    ].map((load) => load()),
  )
}
