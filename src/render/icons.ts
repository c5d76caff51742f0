import type { Shape } from '../world/look'

const disc = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`

/** Filled outlines in a square of 24, bold enough to read at ten pixels. */
export const SHAPE_PATHS: Record<Shape, string> = {
  square: 'M0 0h24v24H0z',
  circle: disc(12, 12, 10.5),
  diamond: 'M12 .5 23.5 12 12 23.5 .5 12z',
  tree: 'M12 0l7 10h-3.5l6.5 9h-8v5h-4v-5H2l6.5-9H5z',
  flame: 'M11 0c1 5 5 6.5 6 10l2-3c5 8 2 17-7 17C3 24 0 16 5 9l2 3c-1-5 1-9 4-12z',
  drop: 'M12 0c3 5 9 10 9 15.5a9 8.5 0 0 1-18 0C3 10 9 5 12 0z',
  fish: 'M24 12c-4 7-12 8-17 2.5L1 19V5l6 4.5C12 4 20 5 24 12z',
  shark: 'M24 14c-4 4-8 4.5-10 4.5L10 23v-5l-5-2-5 5 2-7-2-8 5 6 4-1.5V1l7 9c3 .5 6 2 8 4z',
  ant: `${disc(12, 4, 3.5)}${disc(12, 10.5, 3)}${disc(12, 18.5, 4.5, 5.5)}M2 4l10 5 10-5v2.5l-8 4 8 3.5v2.5l-10-4.5-10 4.5V14l8-3.5-8-4z`,
  person: `${disc(12, 6, 5.5)}M2 24c0-7 4-11 10-11s10 4 10 11z`,
  house: 'M12 1l11 11h-3v11h-5.5v-7h-5v7H4V12H1z',
  star: 'M12 0l3.5 8 8.5 1-6.5 6 2 8.5L12 19l-7.5 4.5 2-8.5L0 9l8.5-1z',
  heart: 'M12 23C4 17 1 13 1 8a5.8 5.8 0 0 1 11-2.5A5.8 5.8 0 0 1 23 8c0 5-3 9-11 15z',
}
