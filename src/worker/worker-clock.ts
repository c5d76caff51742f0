import type { Clock } from '../room/ports'

/**
 * A clock whose timers keep their rate in a hidden tab, where the page's own fall to one a second.
 * It has a Worker to itself, so that a long generation never delays a heartbeat.
 */
export function startClock(): Clock {
  const worker = new Worker(new URL('./timer.worker.ts', import.meta.url), { type: 'module' })
  const timers = new Map<number, () => void>()
  let lastId = 0
  worker.addEventListener('message', ({ data: id }: MessageEvent<number>) => {
    const run = timers.get(id)
    timers.delete(id)
    run?.()
  })
  return {
    now: () => performance.now(),
    after(ms, run) {
      const id = ++lastId
      timers.set(id, run)
      worker.postMessage({ id, ms })
      return () => timers.delete(id)
    },
  }
}
