<script lang="ts">
  import {
    Archive,
    ClipboardPaste,
    Copy,
    Download,
    FileCode,
    FolderOpen,
    History,
    LayoutGrid,
    Library,
    Link,
    LogIn,
    LogOut,
    Menu,
    Plus,
    ScanSearch,
    type LucideIcon,
  } from '@lucide/svelte'
  import { DropdownMenu } from 'bits-ui'
  import { downloadRoom, pickFile } from '../files'
  import icon from '../icon.svg'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const { room, lifemesh } = $derived(desk)

  const groups: [LucideIcon, string, () => unknown][][] = [
    [
      [LayoutGrid, m.menu.gallery, () => (desk.dialog = 'gallery')],
      [Library, m.menu.library, () => (desk.dialog = 'library')],
      [FolderOpen, m.menu.openFile, async () => desk.openFile(await pickFile())],
      [FileCode, m.menu.saveScenario, () => (desk.dialog = 'scenario')],
    ],
    [
      [Copy, m.menu.copyRle, () => desk.copyBoard()],
      [ClipboardPaste, m.menu.pasteRle, () => (desk.dialog = 'paste')],
      [Download, m.menu.download, () => (desk.dialog = 'download')],
      [Link, m.menu.copyLink, () => desk.copyLink()],
      [ScanSearch, m.menu.identify, () => desk.identify()],
    ],
    [
      [Archive, m.menu.downloadRoom, () => downloadRoom(room)],
      [History, m.menu.timelines, () => (desk.dialog = 'timelines')],
    ],
    [
      [Plus, m.menu.newRoom, () => lifemesh.open()],
      [LogIn, m.menu.join, () => (desk.dialog = 'join')],
      [LogOut, m.menu.leave, () => lifemesh.leave()],
    ],
  ]
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger aria-label={m.menu.label}>
    <Menu />
    <span class="row wide-only"><img src={icon} alt="" width="18" height="18" /><b>{m.name}</b></span>
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="menu panel" align="start" sideOffset={12} alignOffset={-4} preventScroll={false}>
      {#each groups as items, i (i)}
        {#if i > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
        {#each items as [Icon, label, action] (label)}
          <DropdownMenu.Item class="menu-item row" onSelect={() => attempt(action)}><Icon />{label}</DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      max-height: var(--bits-floating-available-height);
      padding: 6px;
      outline: none;
      overflow: auto;
    }

    .menu-item.row {
      gap: 12px;
      padding: 9px 20px 9px 10px;
      border-radius: 8px;
      outline: none;
      cursor: pointer;

      &[data-highlighted] {
        background: var(--hover);
      }

      svg {
        color: var(--muted);
      }
    }

    .menu-rule {
      margin: 6px 4px;
      border-top: 1px solid var(--line);
    }
  }
</style>
