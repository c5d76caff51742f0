import {
  RotateCcw,
  RotateCw,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
} from '@lucide/svelte'

export const TURN_ICONS = {
  flipX: TrianglesCenterlineDashedVertical,
  flipY: TrianglesCenterlineDashedHorizontal,
  rotateLeft: RotateCcw,
  rotateRight: RotateCw,
}
