import { engineAt, type RemoteEngine } from './remote-engine'

/** Starts the engine in a Worker. */
export function startEngine(onFailure: () => void): RemoteEngine {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('error', onFailure)
  return engineAt(worker)
}
