<script lang="ts">
  import type { Room } from '../../room/room'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'

  let { room, onclose }: { room: Room; onclose: () => void } = $props()

  const entries = $derived([
    ...room.setAsideTimelines().map(({ position, edits, authors, generations }) => ({
      text: m.timelines.entry(edits, authors, generations),
      open: () => room.openTimeline(position),
    })),
    ...room
      .closedBoards()
      .map(({ id, edits }) => ({ text: m.timelines.closedBoard(edits), open: () => room.reopenBoard(id) })),
  ])
</script>

<Modal title={m.timelines.title} about={m.timelines.about} {onclose}>
  {#each entries as { text, open }, i (i)}
    <div class="row">
      <p>{text}</p>
      <button class="outlined" onclick={() => attempt(() => open().then(onclose))}>{m.timelines.open}</button>
    </div>
  {:else}
    <p>{m.timelines.none}</p>
  {/each}
</Modal>

<style>
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
