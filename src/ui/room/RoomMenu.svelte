<script lang="ts">
  import {
    Archive,
    CircleQuestionMark,
    ClipboardPaste,
    Copy,
    Download,
    FileCode,
    FolderOpen,
    GitBranch,
    Layers,
    LayoutGrid,
    Library,
    Link,
    LogIn,
    LogOut,
    Menu as MenuIcon,
    Plus,
    ScanSearch,
    Settings,
  } from '@lucide/svelte'
  import { downloadRoom, pickFile } from '../files'
  import icon from '../icon.svg'
  import { m } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import Menu, { type Item } from '../parts/Menu.svelte'
  import { newRoom } from '../start/new-room'
  import { copyBoard, copyLink, identify } from './actions'
  import type { Desk } from './desk.svelte'
  import { keyOf } from './shortcuts'

  let { desk }: { desk: Desk } = $props()
  const { room, lifemesh } = $derived(desk)
  const show = (dialog: Desk['dialog']) => () => (desk.dialog = dialog)

  const groups: Item[][] = $derived([
    [
      [LayoutGrid, m.menu.gallery, show('gallery')],
      [Library, m.menu.library, show('library')],
      [FolderOpen, m.menu.openFile, () => desk.openFile(pickFile())],
      [FileCode, m.menu.saveScenario, show('scenario')],
    ],
    [
      [Copy, m.menu.copyRle, () => copyBoard(desk), { key: keyOf('copy') }],
      [ClipboardPaste, m.menu.pasteRle, show('paste'), { key: keyOf('paste') }],
      [Download, m.menu.download, show('download')],
      [Link, m.menu.copyLink, () => copyLink(desk)],
      [ScanSearch, m.menu.identify, () => identify(desk)],
    ],
    [
      [Layers, m.menu.boards, show('boards')],
      [GitBranch, m.menu.timelines, show('timelines')],
      [Archive, m.menu.downloadRoom, () => downloadRoom(room)],
    ],
    [
      [Settings, m.menu.preferences, show('preferences')],
      [CircleQuestionMark, m.menu.help, show('help'), { key: keyOf('help') }],
    ],
    [
      [Plus, m.menu.newRoom, () => newRoom(lifemesh)],
      [LogIn, m.menu.join, show('join')],
      [LogOut, m.menu.leave, () => lifemesh.leave()],
    ],
  ])
</script>

<Menu {groups}>
  {#snippet trigger(props)}
    <IconButton {...props} icon={MenuIcon} label={m.menu.label} />
  {/snippet}
</Menu>
<span class="row roomy-only"><img src={icon} alt="" width="18" height="18" /><b>{m.name}</b></span>

<style>
  span {
    margin-right: 8px;
  }
</style>
