// The service worker, which keeps the whole app on this device, and the change to a newer one.

const CHECK_EVERY_MS = 60 * 60 * 1000

class Installation {
  /** `insecure` is plain HTTP, where browsers allow no service worker. */
  state = $state<'installing' | 'installed' | 'insecure' | 'refused'>(isSecureContext ? 'installing' : 'insecure')
  /** Whether a reload, by `update`, would bring a newer version. */
  hasUpdate = $state(false)
  /** Nothing keeps this version's files, or nothing will once another tab has updated. */
  readonly mayLoseFiles = $derived(this.state === 'insecure' || this.state === 'refused' || this.hasUpdate)
  /** Chromium's own way to install the app, while it offers one. */
  offer = $state.raw<Event & { prompt(): Promise<unknown> }>()
  private registration?: ServiceWorkerRegistration

  constructor() {
    addEventListener('beforeinstallprompt', (event) => (this.offer = event as typeof this.offer))
  }

  /** An offer is good for one question. */
  async install(): Promise<void> {
    await this.offer?.prompt()
    this.offer = undefined
  }

  async start(): Promise<void> {
    if (this.state === 'insecure') return
    try {
      const registration = (this.registration = await navigator.serviceWorker.register('./sw.js'))
      const follow = (): void => {
        if (registration.active) this.state = 'installed'
        else if (!registration.installing && !registration.waiting) this.state = 'refused'
        this.hasUpdate ||= !!registration.waiting && !!registration.active
        registration.installing?.addEventListener('statechange', follow)
        registration.waiting?.addEventListener('statechange', follow)
      }
      registration.addEventListener('updatefound', follow)
      follow()
      setInterval(() => this.lookForUpdate(), CHECK_EVERY_MS)
    } catch {
      this.state = 'refused'
    }
  }

  /** Reloads into the newest version that can be had. No other tab is reloaded, so none loses anything. */
  async update(): Promise<void> {
    await this.lookForUpdate()
    const installing = this.registration?.installing
    if (installing) await nextEvent(installing, 'statechange')
    const waiting = this.registration?.waiting
    waiting?.postMessage({ type: 'SKIP_WAITING' })
    if (waiting) await nextEvent(waiting, 'statechange')
    location.reload()
  }

  private async lookForUpdate(): Promise<void> {
    await this.registration?.update().catch(() => undefined)
  }
}

const nextEvent = (target: EventTarget, type: string): Promise<unknown> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }))

export const installation = new Installation()
