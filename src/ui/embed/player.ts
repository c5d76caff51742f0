import { pictureOf, worldFrom } from '../../models'
import { Appearance, type ViewPreferences } from '../../render/appearance'
import { Camera } from '../../render/camera'
import { paintLabels } from '../../render/labels'
import { Painter } from '../../render/painter'
import { frameOf } from '../../world/frame'
import { LIMITS } from '../../world/limits'
import { NO_NOTES, type Pattern } from '../../world/pattern'
import { around, widened, type Rect } from '../../world/rect'
import type { World } from '../../world/world'

const COLOUR = 0x6c5ce7
const PLAIN: ViewPreferences = { gridLines: false, fade: 0, byState: false, looks: {} }
/** Of each frame, for all the boards of a page together, since they run on its own thread. */
const PAGE_SHARE_MS = 8
const MOST_BYTES = LIMITS.worldBytes / 16

const playing = new Set<Player>()

/** One pattern on a canvas. It asks for frames only while it is seen, and has something new to show. */
export class Player {
  readonly camera = new Camera()
  world: World
  isPlaying = false
  private isSeen = false
  private isMoved = false
  private frame?: number
  private steppedAt = 0
  /** After a slow frame it rests for long enough to leave the page most of its time. */
  private restsUntil = 0
  private readonly painter: Painter

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly pattern: Pattern,
    private readonly speed: number,
    private readonly changed: () => void,
  ) {
    const { setup, notes = NO_NOTES } = pattern
    const appearance = new Appearance({ setup, notes, origin: '' }, PLAIN)
    this.world = worldFrom(pattern, COLOUR)
    this.camera.isHexagonal = appearance.isHexagonal
    this.painter = new Painter(canvas, this.camera, appearance, () => this.update())
  }

  see(isSeen: boolean): void {
    this.isSeen = isSeen
    this.update()
  }

  play(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    this.steppedAt = performance.now()
    this.update()
  }

  step(): void {
    this.world.step()
    this.play(false)
  }

  reset(): void {
    this.world = worldFrom(this.pattern, COLOUR)
    this.isMoved = false
    this.camera.width = 0
    this.play(false)
  }

  move(how: (camera: Camera) => void): void {
    this.isMoved = true
    how(this.camera)
    this.update()
  }

  update(): void {
    if (this.isSeen && this.isPlaying) playing.add(this)
    else playing.delete(this)
    this.changed()
    if (this.isSeen) this.frame ??= requestAnimationFrame(() => this.nextFrame())
  }

  private nextFrame(): void {
    this.frame = undefined
    if (!this.isSeen) return
    const [{ world }, now] = [this, performance.now()]
    const due = this.isPlaying && now >= this.restsUntil ? Math.floor(((now - this.steppedAt) * this.speed) / 1000) : 0
    if (due > 0) {
      const share = PAGE_SHARE_MS / playing.size
      // What was missed out of sight is not made up for.
      for (let left = Math.min(due, Math.ceil(this.speed / 15)); left > 0 && performance.now() - now <= share; left--)
        world.step()
      this.steppedAt = Math.max(this.steppedAt + (1000 * due) / this.speed, now - 50)
      if (world.memoryBytes() > MOST_BYTES) this.isPlaying = false
    }
    if (due > 0 || !this.isPlaying || !this.camera.width) this.paint()
    if (due > 0) this.restsUntil = now + 2 * playing.size * (performance.now() - now)
    if (this.isPlaying || playing.has(this)) this.update()
  }

  private paint(): void {
    const { canvas, camera, world, painter, pattern } = this
    const { clientWidth: width, clientHeight: height } = canvas
    if (!width || !height) return
    if (width !== camera.width || height !== camera.height) {
      Object.assign(camera, { width, height })
      if (!this.isMoved) camera.fit(this.whole(), { x: 0, y: 0, width, height })
    }
    const { style, looks } = painter.appearance
    painter.setPicture(pictureOf(world, camera.viewport(), style), true)
    painter.begin()
    painter.backdrop()
    const context = canvas.getContext('2d')!
    const cssColour = (name: string): string => getComputedStyle(canvas).getPropertyValue(name)
    context.scale(devicePixelRatio, devicePixelRatio)
    paintLabels(pattern.notes?.labels ?? [], { context, camera, cssColour }, looks[0].colour)
    context.resetTransform()
  }

  /** Its cells and labels, with room to grow on the plane. */
  private whole(): Rect {
    const { world, pattern } = this
    if (world.setup.grid) return frameOf(world)
    const places = (pattern.notes?.labels ?? []).flatMap((label) => [label, label.to ?? label])
    return widened(around([frameOf(world), ...places.map(({ x, y }) => ({ x, y, width: 1, height: 1 }))])!, 6)
  }
}
