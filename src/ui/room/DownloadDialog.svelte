<script lang="ts">
  import { leftOut } from '../../formats/left-out'
  import { ENDINGS, fileOf, type Format } from '../../formats/names'
  import { download, fileNameOf } from '../files'
  import { m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from './context'

  let { onclose }: { onclose: () => void } = $props()
  const { room, facts, workspace } = getRoomParts()

  function lossOf(format: Format): string {
    const parts = leftOut(format, facts.setup).map((part) => m.download.parts[part])
    return parts.length > 0 ? m.download.leavesOut(new Intl.ListFormat(m.locale).format(parts)) : ''
  }

  async function save(format = 'rle'): Promise<void> {
    download(fileNameOf(room, ENDINGS[format as Format]), fileOf(format, await workspace.shownBoard.export(format)))
    onclose()
  }
</script>

<Modal title={m.download.title} {onclose}>
  <Form action={save}>
    <div>
      {#each Object.entries(m.download.formats) as [format, [name, about]] (format)}
        <button value={format}>
          <b>{name}</b>
          <span class="muted">
            {about}
            <em>{lossOf(format as Format)}</em>
          </span>
        </button>
      {/each}
    </div>
  </Form>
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
    font-weight: 400;
  }

  em {
    display: block;
    color: var(--text);
    font-style: normal;
  }
</style>
