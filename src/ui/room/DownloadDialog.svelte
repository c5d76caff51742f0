<script lang="ts">
  import { leftOut } from '../../formats/left-out'
  import { ENDINGS, fileOf, type Format } from '../../formats/names'
  import { download, fileNameOf } from '../files'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from './context'

  const { room, facts, workspace, dialogs } = getRoomParts()

  function lossOf(format: Format): string {
    const parts = leftOut(format, facts.setup).map((part) => m.download.parts[part])
    return parts.length > 0 ? m.download.leavesOut(new Intl.ListFormat(m.locale).format(parts)) : ''
  }

  async function save(format = 'rle'): Promise<void> {
    download(fileNameOf(room, ENDINGS[format as Format]), fileOf(format, await workspace.shownBoard.export(format)))
    dialogs.close()
  }
</script>

<Modal title={m.download.title} action={save} onclose={dialogs.close}>
  <div>
    {#each Object.entries(m.download.formats) as [format, [name, about]] (format)}
      <button value={format}>
        <b>{name}</b>
        <span class="note">
          {about}
          <em>{lossOf(format as Format)}</em>
        </span>
      </button>
    {/each}
  </div>
</Modal>

<style>
  div {
    display: grid;
    margin: 0 -12px;
  }

  button {
    display: grid;
    grid-template-columns: 76px 1fr;
    padding-block: 4px;
    text-align: start;
  }

  span {
    font-size: 13px;
  }

  em {
    display: block;
    color: var(--text);
    font-style: normal;
  }
</style>
