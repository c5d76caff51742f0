import type { Grid } from '../world/grid'
import { nearestHexagon, ROW_HEIGHT } from '../world/hexagons'
import { LIMITS } from '../world/limits'
import type { Viewport } from '../world/picture'
import { widened, type Point, type Rect } from '../world/rect'

const SCALE = { usual: 16, mostForFit: 24, mostForGrid: 64, most: 96 }
/** The share of the stage that a fitted pattern takes, which leaves it room to grow. */
const FIT_SHARE = 0.85
const FILL_SHARE = 0.7

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

/** The point in the middle of the screen, and the pixels per cell. */
export interface Pose extends Point {
  scale: number
}

/** One person's view of a board. Screen points are in CSS pixels from the canvas's top left corner. */
export class Camera {
  /** The point of the board in the middle of the screen. */
  centre: Point = { x: 0, y: 0 }
  /** Pixels per cell. */
  scale = SCALE.usual
  width = 1
  height = 1
  /** How far from the origin the board can have cells. */
  reach: number = LIMITS.coordinate

  isHexagonal = false

  /** How far left each row starts of the one above, and its height, in cell widths. */
  get rows(): { slant: number; height: number } {
    return this.isHexagonal ? { slant: 0.5, height: ROW_HEIGHT } : { slant: 0, height: 1 }
  }

  /** At this scale the whole plane is 256 pixels wide. */
  private get leastScale(): number {
    return 128 / this.reach
  }

  get pose(): Pose {
    return { ...this.centre, scale: this.scale }
  }

  set pose({ x, y, scale }: Pose) {
    this.centre = { x, y }
    this.scale = clamp(scale, this.leastScale, SCALE.most)
  }

  toBoard({ x, y }: Point): Point {
    const step = this.stepFor(x - this.width / 2, y - this.height / 2)
    return { x: this.centre.x + step.x, y: this.centre.y + step.y }
  }

  toScreen({ x, y }: Point): Point {
    const [{ slant, height }, down] = [this.rows, y - this.centre.y]
    return {
      x: (x - this.centre.x - slant * down) * this.scale + this.width / 2,
      y: down * height * this.scale + this.height / 2,
    }
  }

  cellAt(screen: Point): Point {
    const { x, y } = this.toBoard(screen)
    return this.isHexagonal ? nearestHexagon({ x: x - 0.5, y: y - 0.5 }) : { x: Math.floor(x), y: Math.floor(y) }
  }

  /** How far so many pixels lead on the board. */
  private stepFor(dx: number, dy: number): Point {
    const y = dy / this.scale / this.rows.height
    return { x: dx / this.scale + this.rows.slant * y, y }
  }

  /** Moves the board across the screen. */
  pan(dx: number, dy: number): void {
    const within = (value: number): number => clamp(value, -this.reach, this.reach)
    const step = this.stepFor(dx, dy)
    this.centre = { x: within(this.centre.x - step.x), y: within(this.centre.y - step.y) }
  }

  /** The point of the board under `anchor` stays there. */
  zoom(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toBoard(anchor)
    this.scale = clamp(this.scale * factor, this.leastScale, SCALE.most)
    const moved = this.toScreen(held)
    this.pan(anchor.x - moved.x, anchor.y - moved.y)
  }

  /** The stage is the part of the screen that no control covers. */
  fit(bounds: Rect | Grid | null, { x, y, width, height }: Rect): void {
    this.centre = bounds ? { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 } : { x: 0, y: 0 }
    this.scale = SCALE.usual
    if (!bounds) return
    const scale = Math.min(
      width / (bounds.width + this.rows.slant * bounds.height),
      height / (this.rows.height * bounds.height),
    )
    // A grid cannot grow.
    this.scale =
      'edges' in bounds
        ? Math.min(scale, SCALE.mostForGrid)
        : clamp(FIT_SHARE * scale, this.leastScale, SCALE.mostForFit)
    this.pan(x + (width - this.width) / 2, y + (height - this.height) / 2)
  }

  /** The part of the board that is on screen. */
  get view(): Rect {
    const [width, height] = [this.width / this.scale, this.height / this.scale]
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height }
  }

  /** Shows at least this much, whatever the shape of the screen that it came from. */
  set view({ x, y, width, height }: Rect) {
    this.pose = { x: x + width / 2, y: y + height / 2, scale: Math.min(this.width / width, this.height / height) }
    this.pan(0, 0)
  }

  /** What is on screen, in blocks of at least a pixel, so that a picture's size follows the screen and not the world. */
  viewport(): Viewport {
    const block = Math.max(2 ** Math.ceil(Math.log2(1 / this.scale)), 1)
    const [corner, extent] = [this.toBoard({ x: 0, y: 0 }), this.stepFor(this.width, this.height)]
    const start = (value: number): number => Math.floor(value / block) * block
    const span = (cells: number): number => (Math.ceil(cells / block) + 1) * block
    const seen = { x: start(corner.x), y: start(corner.y), width: span(extent.x), height: span(extent.y) }
    // A hexagon reaches into the rows beside its own.
    return { ...(this.isHexagonal ? widened(seen, block) : seen), block }
  }

  /** The middle of the screen, no larger than a random fill should be. */
  middle(longestSide: number): Rect {
    const side = (pixels: number): number => clamp(Math.round((FILL_SHARE * pixels) / this.scale), 8, longestSide)
    const [width, height] = [side(this.width), side(this.height)]
    return { x: Math.round(this.centre.x - width / 2), y: Math.round(this.centre.y - height / 2), width, height }
  }
}
