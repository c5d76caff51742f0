// Words for the start screen.

export const start = {
  start: {
    tagline: "Conway's Life, together.",
    pitch: 'Share a code, and draw on one living board in your own colours. It works offline, and no server holds it.',
    create: 'Create a room',
    or: 'or join one',
    openFile: 'Open a pattern or a room file',
    recent: 'Your rooms',
    unnamedRoom: (codeStart: string) => `Room ${codeStart}`,
    rename: (room: string) => `Rename ${room}`,
    roomName: 'Name of the room, on this device',
    remove: (room: string) => `Delete ${room}`,
    removeAbout: 'This deletes the room from this device, for good. Other players keep their copies.',
    removeNow: 'Delete',
    gallery: 'Or start from an example',
  },

  join: { title: 'Join a room', label: 'Room code', placeholder: 'XXXX-XXXX-XXXX-XXXX', submit: 'Join' },
}
