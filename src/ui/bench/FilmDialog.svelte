<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'
  import { PLAYING } from '../../app/playing-link'
  import { encodeGif, usualFrameMs } from '../../formats/gif'
  import { sizeOf, type Film } from '../../world/film'
  import { LIMITS } from '../../world/limits'
  import { whole } from '../../world/parameter'
  import { download, fileNameOf } from '../files'
  import { explain, m } from '../messages'
  import { benchWords } from '../messages/bench-words'
  import Modal from '../parts/Modal.svelte'
  import { replayOf } from '../play/match/replay'
  import { linkToPattern } from '../room/actions'
  import { getRoomParts } from '../room/context'
  import { sendFile } from '../share/send'
  import { drawShot } from './shots'

  /** Generations a second, each of which is a whole number of a GIF's hundredths. */
  const SPEEDS = [2, 4, 5, 10, 20, 25, 50]
  const FRAMES = whole(1, 1, LIMITS.frames)

  const { room, facts, workspace, dialogs, editor } = getRoomParts()
  const region = dialogs.current === 'filmOfSelection' ? editor.selection : undefined
  const { looks, byState } = workspace.appearance.style
  const words = $derived(benchWords().film)
  const shoot = async (typed?: string): Promise<Film> => {
    const frames = typed ? Number(FRAMES.parse(typed, m.quoted(words.frames))) : undefined
    const options = { looks: $state.snapshot(looks), byState, region, frames }
    const film = await (facts.hasMatch ? replayOf(facts.board, options) : workspace.shownBoard.study('filmOf', options))
    length = `${film.shots.length}`
    speed ||= SPEEDS.findLast((speed) => 1000 / speed >= usualFrameMs(film))!
    return film
  }
  let length = $state('')
  let speed = $state(0)
  let shooting = $state.raw(shoot())
  let status = $state('')

  const play = (film: Film, frameMs: number) => (canvas: HTMLCanvasElement) => {
    let frame = 0
    drawShot(canvas, film, 0)
    if (prefersReducedMotion.current) return
    const timer = setInterval(() => drawShot(canvas, film, ++frame % film.shots.length), frameMs)
    return () => clearInterval(timer)
  }

  async function save(kind?: string): Promise<void> {
    const [film, frameMs] = [await shooting, 1000 / speed]
    status = words.encoding
    try {
      const file =
        kind === 'video'
          ? await (await import('./video')).encodeVideo(film, frameMs)
          : { bytes: encodeGif(film, frameMs), ending: 'gif' }
      const name = fileNameOf(room, file?.ending ?? '', facts.notes.title)
      if (file && kind === 'send') {
        const link = (await linkToPattern(workspace)) + PLAYING
        await sendFile(new File([file.bytes], name, { type: 'image/gif' }), link, words.sentByHand)
      } else if (file) download(name, file.bytes)
      status = file ? '' : words.noVideo
    } catch (error) {
      status = ''
      throw error
    }
  }
</script>

<Modal title={region ? words.ofSelection : words.ofBoard} action={save} onclose={dialogs.close}>
  <div>
    {#await shooting}
      <p class="muted" role="status">{words.shooting}</p>
    {:then film}
      {const [width, height] = $derived(sizeOf(film))}
      <canvas {width} {height} aria-label={words.preview} {@attach play(film, 1000 / speed)}></canvas>
      <p class="note">
        {film.period && film.shots.length % film.period === 0 ? words.loops(film.period) : words.jumps}
      </p>
    {:catch error}
      <p class="error" role="alert">{explain(error)}</p>
    {/await}
  </div>
  <div class="row">
    <label class="field">
      {words.frames}
      <input type="text" inputmode="numeric" bind:value={length} onchange={() => (shooting = shoot(length))} />
    </label>
    <label class="field">
      {words.speed}
      <select bind:value={speed}>
        {#each SPEEDS as option (option)}<option value={option}>{option}</option>{/each}
      </select>
    </label>
  </div>
  <div class="row wrapping">
    <button class="primary">{words.gif}</button>
    <button class="outlined" value="send">{words.send}</button>
    {#if 'VideoEncoder' in window}<button class="outlined" value="video">{words.video}</button>{/if}
    <p class="muted" role="status">{status}</p>
  </div>
</Modal>

<style>
  canvas {
    display: block;
    width: 100%;
    height: min(240px, 32dvh);
    margin-bottom: 8px;
    object-fit: contain;
  }

  label {
    flex: 1;
    min-width: 0;
  }
</style>
