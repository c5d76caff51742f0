<script lang="ts">
  import { leftOut } from '../../formats/left-out'
  import { ENDINGS, fileOf, type Format } from '../../formats/names'
  import { download, fileNameOf } from '../files'
  import { m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from './desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()

  async function save(format = 'rle'): Promise<void> {
    const { room } = desk
    download(fileNameOf(room, ENDINGS[format as Format]), fileOf(format, await desk.presentBoard().export(format)))
    onclose()
  }
</script>

<Modal title={m.download.title} {onclose}>
  <Form action={save}>
    <div>
      {#each Object.entries(m.download.formats) as [format, [name, about]] (format)}
        {@const lost = leftOut(format as Format, desk.setup).map((part) => m.download.parts[part])}
        <button value={format}>
          <b>{name}</b>
          <span class="muted">
            {about}
            {#if lost.length > 0}<em>{m.download.leavesOut(new Intl.ListFormat(m.locale).format(lost))}</em>{/if}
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
    height: auto;
    min-height: var(--control);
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
