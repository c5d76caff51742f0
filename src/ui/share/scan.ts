// Reading QR codes, from a picture or the camera.
import decodeQR from 'qr/decode.js'
import { frameLoop, QRCanvas, rearCamera } from 'qr/dom.js'
import { problem } from '../../world/problem'

/** A phone's photograph has far more pixels than a code needs. */
const MOST_SIDE = 2000

export async function scanPicture(file: Blob): Promise<string> {
  try {
    const image = await createImageBitmap(file)
    const scale = Math.min(MOST_SIDE / Math.max(image.width, image.height), 1)
    const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
    const context = new OffscreenCanvas(width, height).getContext('2d')!
    context.drawImage(image, 0, 0, width, height)
    return decodeQR(context.getImageData(0, 0, width, height))
  } catch {
    throw problem('noQrCode')
  }
}

/** Shows the camera in the video until it has seen a code, or the signal aborts. */
export async function scanCamera(video: HTMLVideoElement, signal: AbortSignal): Promise<string | undefined> {
  const camera = await rearCamera(video).catch(() => Promise.reject(problem('noCamera')))
  const canvas = new QRCanvas()
  let stopLooking: (() => void) | undefined
  return new Promise<string | undefined>((resolve) => {
    if (signal.aborted) return resolve(undefined)
    signal.addEventListener('abort', () => resolve(undefined))
    stopLooking = frameLoop(() => {
      void camera.readFrame(canvas, true).then((text) => typeof text === 'string' && resolve(text))
    })
  }).finally(() => {
    stopLooking?.()
    camera.stop()
  })
}
