import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny'
import { sizeOf, type Film } from '../../world/film'
import { drawShot } from './shots'

/** A video does not loop by itself, so a short loop is repeated for about this long. */
const LEAST_MS = 4000

/** MP4 where the browser can encode it, or else WebM. Gives nothing where it can encode neither. */
export async function encodeVideo(
  film: Film,
  frameMs: number,
): Promise<{ bytes: ArrayBuffer; ending: string } | undefined> {
  // Encoders take only even sides.
  const [width, height] = sizeOf(film).map((side) => 2 * Math.ceil(side / 2))
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height })
  if (!codec) return undefined
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_VERY_HIGH })
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat()
  const output = new Output({ format, target: new BufferTarget() })
  output.addVideoTrack(source)
  await output.start()
  const { length } = film.shots
  const loops = film.period && length % film.period === 0 ? Math.ceil(LEAST_MS / (length * frameMs)) : 1
  for (let frame = 0; frame < loops * length; frame++) {
    drawShot(canvas, film, frame % length)
    await source.add((frame * frameMs) / 1000, frameMs / 1000)
  }
  await output.finalize()
  return { bytes: output.target.buffer!, ending: codec === 'avc' ? 'mp4' : 'webm' }
}
