// What the bars round the board do, as commands that can be found by name.
import {
  Code,
  Copy,
  Dices,
  Download,
  FolderDown,
  Gauge,
  LocateFixed,
  Snowflake,
  Grid3x3,
  Maximize,
  MapPin,
  MessageCircle,
  Pause,
  Play,
  Plus,
  Redo2,
  Server,
  SkipBack,
  SkipForward,
  SlidersHorizontal,
  SquareDashed,
  Trash2,
  Undo2,
  UserPlus,
  WifiOff,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from '@lucide/svelte'
import { TURNS } from '../../world/turn'
import { TOOL_ICONS, TURN_ICONS } from '../editor/icons'
import { collect, gather, handOut } from '../lesson/actions'
import { m } from '../messages'
import type { Item } from '../parts/menu'
import { clearBoard } from './actions'
import type { RoomParts } from './context'
import { keyOf, SHORTCUTS, type Shortcut, type ShortcutName } from './shortcuts'
import { timeCommands } from './time-commands'

export function barCommands(parts: RoomParts): Item[] {
  const { room, facts, workspace, dialogs, editor } = parts
  const disabled = workspace.isReadOnly
  const byKey = (icon: LucideIcon, label: string, name: ShortcutName): Item => {
    const { run, edits }: Shortcut = SHORTCUTS[name]
    return [icon, label, () => run?.(parts, ''), { key: keyOf(name), disabled: edits && disabled }]
  }
  const chat: Item[] =
    facts.switches && !facts.exclusion ? [[MessageCircle, m.chat.title, () => dialogs.open('chat')]] : []
  return [
    facts.running ? byKey(Pause, m.transport.pause, 'play') : byKey(Play, m.transport.play, 'play'),
    byKey(SkipForward, m.transport.step, 'step'),
    byKey(SkipBack, m.transport.back, 'back'),
    byKey(Gauge, `${m.transport.speed} +`, 'faster'),
    byKey(Gauge, `${m.transport.speed} −`, 'slower'),
    [
      SlidersHorizontal,
      `${m.rule.label}, ${m.panel.parameters}, ${m.panel.grid}…`,
      () => workspace.place.showsPanel || workspace.togglePanel(),
    ],
    ...timeCommands(parts, facts.board),

    ...TOOL_ICONS.map(([kind, icon]) => byKey(icon, m.tools[kind], kind)),
    byKey(Undo2, m.tools.undo, 'undo'),
    byKey(Redo2, m.tools.redo, 'redo'),
    byKey(SquareDashed, m.selection.all, 'selectAll'),
    ...TURNS.map((turn) => byKey(TURN_ICONS[turn], m.tools.turns[turn], turn)),
    [Dices, m.tools.fill, () => editor.fill(), { disabled }],
    [Trash2, m.tools.clear, () => clearBoard(workspace, facts.board), { disabled }],
    [Code, m.studies.write, () => dialogs.open('writeModel'), { disabled }],

    byKey(ZoomIn, m.tools.zoomIn, 'zoomIn'),
    byKey(ZoomOut, m.tools.zoomOut, 'zoomOut'),
    byKey(Maximize, m.tools.fit, 'fit'),
    byKey(Grid3x3, m.view.gridLines, 'gridLines'),
    [SlidersHorizontal, m.panel.label, () => workspace.togglePanel()],

    [UserPlus, m.share.button, () => dialogs.open('share')],
    [UserPlus, m.invitation.open, () => dialogs.open('invite'), { disabled: !!facts.exclusion }],
    [Plus, m.boards.add, () => dialogs.open('addBoard'), { disabled: !facts.mayAddBoards }],
    [MapPin, m.people.point, () => editor.take('point')],
    ...chat,
    ...(facts.role === 'host' ? hostCommands(parts) : []),
    [Download, `${m.preferences.export}…`, () => dialogs.open('download')],
    [
      WifiOff,
      facts.connection === 'offline' ? m.share.goOnline : m.status.workOffline,
      () => room.setOnline(facts.connection === 'offline'),
    ],
    [Server, m.servers.open, () => dialogs.open('servers')],
  ]
}

function hostCommands(parts: RoomParts): Item[] {
  const { room, facts } = parts
  const isFrozen = facts.switches?.isFrozen
  return [
    [Snowflake, isFrozen ? m.lesson.thaw : m.lesson.switches.isFrozen, () => room.freeze(!isFrozen)],
    [LocateFixed, m.lesson.gather, () => gather(parts)],
    [Copy, m.lesson.handOut, () => handOut(parts)],
    [FolderDown, m.lesson.collect, () => collect(room)],
  ]
}
