import { LIMITS, megabytes } from './limits'

const count = (n: number): string => n.toLocaleString('en')

type Range = { name: string; value: string; min: number; max: number }

/** Every error that a person can meet, and every remark on a file, in English. A translation is another table of this type. */
export const PROBLEM_TEXT = {
  badRule: (v: { rule: string }) =>
    `The rule "${v.rule}" is not supported. Write it like B3/S23, B2a/S23, 345/2/4 or B2/S23V, or open its .rule file first.`,
  badGrid: (v: { grid: string }) =>
    `The grid "${v.grid}" is not supported. Write it like :T100,80, :P100,80, :T100+5,80, :T0,80, :K100*,80, :C100,80 or :S80.`,
  needsPlainGrid: (v: { grid: string }) =>
    `This model cannot run on the grid "${v.grid}". It needs one with a width and a height, and no shift.`,
  startsFromRecipe: () => 'Each run begins anew from the file’s random start, and not from its saved cells.',
  birthFromNothing: (v: { rule: string }) =>
    `The rule "${v.rule}" gives birth among empty cells (B0), which would fill the unbounded plane at once. Give it a bounded grid.`,
  twoStatesOnly: (v: { rule: string }) => `The rule "${v.rule}" has more than the two states of this model.`,
  unknownModel: (v: { model: string; known: string }) => `There is no model "${v.model}". Choose from ${v.known}.`,
  unknownParameter: (v: { name: string; known: string }) => `This model has no parameter "${v.name}", only ${v.known}.`,
  outOfRange: (v: Range) => `${v.name} must be a number from ${v.min} to ${v.max}, not "${v.value}".`,
  wholeOutOfRange: (v: Range) => `${v.name} must be a whole number from ${v.min} to ${v.max}, not "${v.value}".`,
  badChoice: (v: { name: string; value: string; options: string }) =>
    `${v.name} cannot be "${v.value}". Choose from ${v.options}.`,
  badSize: (v: { width: string; height: string }) => `A grid cannot be ${v.width} by ${v.height} cells.`,
  outsideGrid: (v: Record<'x' | 'y' | 'left' | 'top' | 'width' | 'height', number>) =>
    `Cells reach (${v.x}, ${v.y}), outside the grid of ${v.width} by ${v.height} that starts at (${v.left}, ${v.top}).`,
  noLayers: (v: { layer: string }) => `This model has no ground, so no layer "${v.layer}".`,
  badStateName: (v: { state: string; states: string }) =>
    `"${v.state}" is not a state of this board, which has ${v.states}.`,
  badState: (v: { state: string; states: number }) =>
    `"${v.state}" is not a state of this board, which has states 0 to ${v.states - 1}.`,
  strayWord: (v: { word: string; example: string }) => `"${v.word}" does not fit here. Write it like: ${v.example}`,
  lineCutShort: (v: { example: string }) => `This line ends too soon. Write it like: ${v.example}`,
  unknownState: (v: { name: string; known: string }) => `There is no state "${v.name}", only ${v.known}.`,
  undeclaredName: (v: { name: string }) =>
    `There is no parameter "${v.name}". To count a state, write count(${v.name}).`,
  nameTaken: (v: { name: string }) => `The name "${v.name}" is reserved. Choose another.`,
  needsNumber: () => 'A number is needed here, not a condition.',
  needsCondition: () => 'A condition is needed here, not a number. Compare it, like count(a) >= 1.',
  tooFewStates: () => 'A model needs at least two states. Write them like: states empty, tree',
  modelTooLarge: () =>
    `That is over the limit for a model: ${count(LIMITS.modelText)} characters, ${LIMITS.modelLine} words and signs a line, ${LIMITS.modelNames} states and ${LIMITS.modelNames} parameters.`,
  needsGrid: () => 'Rules with chance, swaps or births in empty space need a bounded grid.',
  noRandomStart: (v: { name: string }) => `This board has no random start, so no ${v.name}.`,
  badValues: (v: { name: string; text: string }) =>
    `"${v.text}" gives ${v.name} no values. Write FROM:TO:STEP, like 50:70:1, or a list like 1,2,5.`,
  sweepTooLarge: (v: { runs: number }) =>
    `That is over the limit for an experiment: ${count(LIMITS.sweepPoints)} combinations of values and ${count(v.runs)} runs.`,
  badColour: (v: { colour: string }) => `"${v.colour}" is not a colour. Write it like #ff8800.`,
  badNumber: (v: { name: string; value: string }) => `${v.name} must be a whole number, not "${v.value}".`,
  badCount: (v: { name: string; value: string }) => `${v.name} must be a whole number from 0 up, not "${v.value}".`,
  badSpeed: (v: { speed: string }) =>
    `The speed must be "max" or from ${LIMITS.minSpeed} to ${count(LIMITS.maxSpeed)} generations a second, not "${v.speed}".`,
  badName: () => `A name needs 1 to ${LIMITS.nameLength} characters.`,
  otherModel: () => 'The board has changed to another model meanwhile.',
  badEdit: (v: { detail: string }) => `That change is not valid: ${v.detail}.`,

  emptyPattern: () => 'There is no pattern here: the text is empty.',
  notAPattern: (v: { text: string }) =>
    `"${v.text}" is not a pattern or XML. Lifemesh reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, apgcodes, pairs, matrices, CSV, scenarios and .rule files.`,
  badRleHeader: (v: { text: string }) => `"${v.text}" is not an RLE header like "x = 3, y = 3, rule = B3/S23".`,
  badRleSymbol: (v: { symbol: string }) => `"${v.symbol}" has no meaning in RLE, which uses b, o, $ and !.`,
  danglingCount: (v: { count: string }) => `The count ${v.count} has no cell after it. Is the pattern cut short?`,
  badCsvRow: (v: { fields: number; expected: number }) =>
    `This row has ${v.fields} fields, but the header has ${v.expected}.`,
  badCsvQuotes: () => 'A quoted field is not closed properly.',
  repeatedColumn: (v: { name: string }) => `The header has two "${v.name}" columns.`,
  unknownColumn: (v: { name: string }) => `The column "${v.name}" is not one of x, y, state and colour.`,
  badMatrixRow: (v: { text: string }) => `"${v.text}" is not a row of 0 and 1.`,
  blankAmongZeros: () => 'This row has an empty field, though dead cells are written as 0. Write 0 or 1 in it.',
  openBracket: () => 'A bracket is never closed. Is the pattern cut short?',
  wrongSizeLine: (v: { size: string; width: number; height: number }) =>
    `The size is given as ${v.size}, but there are ${v.height} rows of ${v.width} cells.`,
  badDrawnRow: (v: { text: string }) => `"${v.text}" is not a row of "." and "O".`,
  spacesOrCells: () => 'These spaces may be dead cells, or may be stray. Write dead cells as ".".',
  badLifeLine: (v: { text: string }) => `"${v.text}" is neither two coordinates nor a row of "." and "*".`,
  badPair: (v: { text: string }) => `"${v.text}" is not a pair like [1,-2].`,
  badMacrocell: (v: { text: string }) =>
    `"${v.text}" is not a macrocell node: 8 rows of "." and "*", or a level and four earlier nodes of the level below.`,
  otherModelsPattern: (v: { model: string; chosen: string }) =>
    `By its rule or format, this pattern is for ${v.model}, not ${v.chosen}.`,
  otherModelsRule: (v: { rule: string; model: string; chosen: string }) =>
    `The rule "${v.rule}" is for the model ${v.model}, not ${v.chosen}.`,
  otherFormat: (v: { format: string }) => `Lifemesh does not read ${v.format} files. Save the pattern as RLE.`,
  damagedLink: () => 'The pattern in this link is damaged or cut short.',
  linkTooLong: () =>
    `This board is over the limit of ${count(LIMITS.linkLength)} characters for a link. Download it instead.`,
  tooManyStatesToWrite: (v: { states: number }) =>
    `This format holds only ${v.states} states, and the board has more. Choose RLE, macrocell, CSV or XML.`,
  tooLargeToWrite: () =>
    `In this format the board would be over the limit of ${megabytes(LIMITS.fileBytes)} MB. Try RLE or macrocell, or download the room.`,
  cannotIdentify: () => 'Only patterns of Life and of rule tables can be identified.',
  unknownFormat: (v: { format: string; known: string }) => `There is no format "${v.format}". Choose from ${v.known}.`,

  unknownTable: (v: { rule: string; known: string }) =>
    `There is no table "${v.rule}". Choose from ${v.known}, or open its .rule file.`,
  badTableName: (v: { name: string }) => `@RULE must be followed by a name of one word, not "${v.name}".`,
  noTransitions: (v: { name: string }) => `The rule ${v.name} has neither a @TABLE nor a @TREE.`,
  missingSetting: (v: { name: string }) => `This section does not give its ${v.name}.`,
  badTransition: (v: { text: string; length: number }) =>
    `"${v.text}" is not a transition, which has ${v.length} entries.`,
  badVariable: (v: { text: string }) => `"${v.text}" is not a variable like "var a={0,1}".`,
  unknownVariable: (v: { name: string }) => `"${v.name}" is neither a state nor a variable.`,
  unboundResult: (v: { name: string }) => `The result "${v.name}" is a variable that is not among the inputs.`,
  badNode: (v: { text: string }) =>
    `"${v.text}" is not a node: a level, then a node of the level below for each state.`,
  treeCutShort: () => 'The tree does not end in its root. Is it cut short?',

  malformedXml: (v: { detail: string }) => `The XML is malformed: ${v.detail}.`,
  newerScenario: (v: { version: string }) => `This scenario needs a newer Lifemesh: it has version "${v.version}".`,
  missingType: () => 'The scenario has no type, so its model is not known. Write it like <simulation type="fire">.',
  notAScenario: (v: { tag: string }) => `This XML, <${v.tag}>, is not a scenario: it has no model, size or cells.`,
  unclearModel: (v: { models: string }) => `The scenario names several models: ${v.models}.`,
  unclearMeaning: (v: { word: string; given: string; options: string; model: string }) =>
    `It is not clear what "${v.given}" means. In ${v.model}, it may be one of ${v.options}.`,
  unclearCells: (v: { names: string }) => `More than one list may be the cells: ${v.names}.`,
  missingAbout: (v: { name: string }) => `The scenario has no ${v.name}.`,
  unknownTag: (v: { tag: string; parent: string }) => `The tag <${v.tag}> is unknown inside <${v.parent}>.`,
  unknownAttribute: (v: { name: string; tag: string }) => `The attribute "${v.name}" is unknown in <${v.tag}>.`,
  missingAttribute: (v: { name: string; tag: string }) => `<${v.tag}> needs the attribute "${v.name}".`,
  strayText: (v: { text: string; tag: string }) => `The text "${v.text}" has no meaning directly inside <${v.tag}>.`,
  givenTwice: (v: { name: string }) => `${v.name} is given twice.`,
  unclearRow: (v: { text: string }) =>
    `"${v.text}" may be one entry or several. Put spaces between entries, or a comma after a single one.`,
  countOrPercent: () => 'A random <state> needs either a count or a percent.',
  tooManyRandom: (v: { wanted: number; cells: number }) =>
    `The random states need ${count(v.wanted)} cells, but there are only ${count(v.cells)}.`,
  randomNeedsSize: () => 'Random cells need a width and a height, on <grid> or on <random>.',
  unknownPattern: (v: { name: string }) => `This file has no pattern named "${v.name}".`,
  patternWithoutRows: (v: { name: string }) => `The pattern "${v.name}" has no rows.`,
  badImage: () =>
    'An image must be a PNG, JPEG, GIF or WebP file, embedded as "data:image/…;base64,…". None is fetched.',
  wrongNeighborhood: (v: { neighborhood: string }) =>
    `This model, with this rule, cannot run in the ${v.neighborhood} neighborhood.`,
  cellsElsewhere: (v: { file: string }) =>
    `The cells are kept in another file, "${v.file}", which cannot be read with it.`,
  noCellsFound: () => 'No cells were found: no rows, list of states, single cells or random counts.',
  wrongCellCount: (v: { cells: number; width: number; height: number }) =>
    `There are ${count(v.cells)} states for a grid of ${v.width} by ${v.height}.`,
  cellsAndRandom: () => 'The file has both cells and random amounts, and does not say which count.',
  missingSize: () => 'The grid has no width and height.',
  notSquare: (v: { shape: string }) => `The cells are "${v.shape}", and only square ones are supported.`,

  openedWithout: (v: { name: string }) => `The scenario has no ${v.name}, and was opened anyway.`,
  shortRows: () => 'The rows do not cover the grid. The rest is taken to be 0.',
  randomCovers: (v: { cells: number }) =>
    `<random> replaces ${count(v.cells)} cells that were set before it. To keep them, put it first.`,
  resumeDropped: () => 'The cells no longer match <resume>, so the cells win: colours, agents and chance start afresh.',
  otherSchema: (v: { model: string }) => `This is another program's scenario, read as ${v.model}.`,
  assumedStates: (v: { meanings: string }) => `Assumed states: ${v.meanings}.`,
  assumedValue: (v: { given: string; meaning: string }) => `Assumed that ${v.given} means ${v.meaning}.`,
  narrowerNeighborhood: (v: { given: string }) =>
    `"${v.given}" reaches beyond the nearest cells. Only those count here, so it will run differently.`,
  assumedDefaults: (v: { values: string }) => `Not given, so assumed: ${v.values}.`,
  ignoredSettings: (v: { names: string }) => `Ignored, having no counterpart here: ${v.names}.`,
  takenForTitle: (v: { text: string }) => `"${v.text}" was taken for a title.`,
  twoColumns: () => 'Two columns of 0 and 1 were read as a matrix. For coordinates, put "#Life 1.06" above them.',
  pairsNotRows: () => 'Lists of two were read as [x,y] pairs. For rows of a matrix, leave out the brackets.',
  emptyLineSkipped: () => 'This empty line was not taken for a row.',
  anotherPattern: () => 'Another pattern is here, and was left out. Open it on its own.',
  assumedRule: (v: { rule: string }) => `No rule is given, so ${v.rule} was assumed.`,
  mayBeCutShort: () => 'The pattern has fewer rows than its header says, and no closing "!". It may be cut short.',
  doubleSpaced: () => 'Every other line is empty, so those lines were not taken for rows.',
  wallsDropped: () => 'Its walls (state 6) are left out, so it will run differently.',

  badRuleFile: (v: { rule: string; line: number }) =>
    `The file of the rule ${v.rule} has a fault at line ${v.line}. Open it on its own to see which.`,
  badMcellLine: (v: { text: string }) => `"${v.text}" is not a line of an MCell file, which all start with "#".`,
  badApgcode: (v: { code: string }) => `The apgcode "${v.code}" is cut short.`,
  apgcodeMiscounts: () => 'The apgcode has another number of cells than it says. It may be cut short.',
  noPatternInZip: () => 'That zip holds no pattern, rule or room.',
  notInZip: (v: { name: string; names: string }) => `This zip has no "${v.name}". Its patterns are: ${v.names}.`,
  severalPatterns: (v: { names: string }) => `Choose one of the patterns in this zip: ${v.names}.`,
  zipTooLarge: () =>
    `That is over the limit of ${count(LIMITS.zipEntries)} files and ${megabytes(LIMITS.zipBytes)} MB unpacked for a zip.`,
  tooManyLabels: () => `That is over the limit of ${count(LIMITS.labels)} labels and arrows.`,
  marksDropped: () => 'Marks that this rule has no states for are left out.',
  needsRule: () => 'Only cells of Life and of rule tables can run on their own.',
  pauseFirst: () => 'Pause the board first.',
  cannotGoBack: () => 'Only a spaceship, an oscillator or a still life can go back.',
  tooLongToAdvance: () => 'That is too many generations for these cells. Take fewer.',
  notPeriodic: () =>
    'Only a spaceship, an oscillator or a still life has an apgcode. Take a census for what this becomes.',
  noCensusOfRule: () => 'A census needs a rule of two states and near neighbours, like B3/S23 or LifeHistory.',
  noCensusOfGrid: () =>
    'A whole board has a census only on the plane, on a torus or between walls. Select a part of it.',
  noCensusSoFar: (v: { most: number }) => `That reaches past the limit of ±${count(v.most)} for a census.`,
  neverSettles: (v: { generations: number }) =>
    `It has not settled after ${count(v.generations)} generations. A gun or a puffer never does.`,

  fileTooLarge: () => `That is over the limit of ${megabytes(LIMITS.fileBytes)} MB for a file or a paste.`,
  tooManyCells: () => `That is over the limit of ${count(LIMITS.liveCells)} live cells.`,
  tooFar: () => `That reaches past the limit of ±${count(LIMITS.coordinate)} for coordinates.`,
  tooFarForVast: () => `That reaches past the limit of ±${count(LIMITS.vastCoordinate)} for coordinates.`,
  cannotBeVast: () => 'HashLife runs only Life, its relatives and rule tables, and only on the unbounded plane.',
  tooVast: () => 'That is too large for any engine but HashLife.',
  tooWide: () => `That is over the limit of ${count(LIMITS.gridSide)} cells a side.`,
  tooDeep: () => `That is over the limit of ${LIMITS.xmlDepth} levels for XML.`,
  tooManyTags: () => `That is over the limit of ${count(LIMITS.xmlTags)} tags for XML.`,
  tooManyPatterns: () => `That is over the limit of ${LIMITS.namedPatterns} named patterns.`,
  textTooLong: (v: { name: string; most: number }) => `The ${v.name} is over the limit of ${count(v.most)} characters.`,
  imageTooLarge: () =>
    `That is over the limit of ${LIMITS.imageBytes / 1024} KB and ${count(LIMITS.imageSide)} pixels a side for an image.`,
  tableTooLarge: () => `That is over the limit of ${megabytes(LIMITS.tableBytes)} MB for a rule table.`,
  tooManyGenerations: () => `That is over the limit of ${count(LIMITS.generations)} generations.`,
  outOfMemory: () => `The board would need more than its limit of ${megabytes(LIMITS.worldBytes)} MB of memory.`,
  roomCrowded: () => `This room is at its limit of ${LIMITS.sessions} open tabs. You can watch until one leaves.`,
  tooManyBoards: () => `This room is at its limit of ${LIMITS.boards} boards. Close one first.`,
  roomFull: () =>
    `This room's history is at its limit of ${megabytes(LIMITS.documentBytes)} MB. Continue in a fresh room.`,

  codeLength: (v: { length: number }) => `A room code has 16 or 17 letters and digits, but this has ${v.length}.`,
  codeSymbol: (v: { symbol: string }) => `A room code never contains "${v.symbol}".`,
  codeMistyped: () => 'That room code has a typing mistake. Check each symbol and try again.',
  notAllowed: (v: { because: string }) =>
    ({
      watching: 'This link only watches. Take a copy to make changes.',
      watcher: 'A host has made you a watcher, so you cannot change the room.',
      knocking: 'The door is closed. A host must let you in first.',
      removed: 'A host has removed you from this room.',
      frozen: 'A host has frozen the room. Only hosts can edit for now.',
      notYours: 'This board was handed out to somebody else.',
      chatOff: 'A host has turned messages off.',
      noHost: 'This room has no host. Continue it in a hosted one first.',
      founder: 'Only whoever made the room can dismiss a host, and nobody can dismiss them.',
      theyKnock: 'The door is closed to that person. A host must let them in first.',
      theyWatch: 'That person came by a watching link. Give them the code to let them edit.',
    })[v.because] ?? 'Only a host can do that.',
  foul: (v: { because: string }) =>
    ({
      noMatch: 'This board has no match.',
      waiting: 'The match is waiting for its players.',
      playing: 'During a match you can only add cells.',
      over: 'The match is over. Start another, or open a pattern.',
      noSeat: 'You are watching this match. Join a side to play.',
      seatTaken: 'That seat is taken.',
      seated: 'You have a side already.',
      budget: 'Your side has too few cells for that. They come back with time.',
      lock: 'A match cannot be locked.',
    })[v.because] ?? 'That move came too late.',
  unknownPlayer: (v: { id: string }) => `This room has no player "${v.id}".`,
  badRole: (v: { role: string }) => `A role is host, editor or watcher, not "${v.role}".`,
  nothingToCollect: () => 'No board has been handed out yet.',
  tooLong: (v: { most: number }) => `That is over the limit of ${count(v.most)} characters.`,
  damagedWatchLink: () => 'That watching link is cut short or altered. Ask for it again.',
  embedsOnlyWatching: () => 'Only a watching link can be shown in another page.',
  sealedAnswer: () =>
    'This answer was written before you were a host. An earlier host can read it, or you can once its author is back.',
  roomClosed: () => 'This room has been closed.',
  boardLocked: () => 'This board is locked, so you can only watch it. Duplicate it to make changes.',
  beforeFirstGeneration: (v: { first: number }) => `This board's history starts at generation ${count(v.first)}.`,
  badPreferences: () => 'That is not a file of Lifemesh preferences, or is from a newer version. Nothing was changed.',
  badPreference: (v: { name: string }) =>
    `"${v.name}" in that file has a value that it cannot have. Nothing was changed.`,
  roomInUse: () => 'That room is open in another tab. Close it there first.',
  notLoaded: () =>
    'This part of Lifemesh could not be loaded. Check the connection to its server, and reload the page.',
  boardClosed: () => 'This board has been closed.',
  outdated: () => 'Someone in this room uses a newer version of Lifemesh. Reload the page to keep editing.',
  noEarlierGeneration: () => 'There is no earlier generation to go back to.',
  unknownPosition: () => 'That version of the board is not in this room.',
  badMessage: () => 'Another player sent something unreadable. It was ignored, and the board is unchanged.',
  notARoomFile: () => 'That is not a Lifemesh room file.',
  damagedRoomFile: () => 'That room file is damaged or cut short. Nothing was changed.',
  newerRoomFile: () => 'That room file comes from a newer version of Lifemesh.',
  roomFileTooLarge: () => `That is over the limit of ${megabytes(LIMITS.roomFileBytes)} MB for a room file.`,
  otherRoomFile: () => 'That file holds another room.',
  engineFailed: () => 'The part of the page that runs the board has stopped. Reload the page.',
  noWebrtc: () =>
    'This browser has WebRTC switched off, so it reaches others only through a relay, and cannot use invitations.',
  storageFailed: () => 'This browser’s storage is full or switched off, so not every room could be read or kept.',
  unsavedRoom: () => 'This room has work that is not saved, so it stays open.',
  badIceServer: (v: { address: string }) =>
    `"${v.address}" is not the address of a STUN or TURN server. Write it like stun:example.org:3478 or turn:user:password@example.org:3478.`,
  badPort: (v: { address: string }) => `The port in "${v.address}" must be from 1 to 65535.`,
  turnWithoutPassword: (v: { address: string }) =>
    `The TURN server "${v.address}" needs a user and a password, like turn:user:password@example.org:3478.`,
  badSocketAddress: (v: { address: string }) =>
    `"${v.address}" in config.json is not a WebSocket address. Write it like wss://example.org/path.`,
  configSyntax: (v: { detail: string }) => `The site's config.json is not valid JSON (${v.detail}).`,
  configUnknown: (v: { name: string }) =>
    `The site's config.json has an unknown setting, "${v.name}". It may have version, signalling, ice, internet.brokers and internet.ice.`,
  configValue: (v: { name: string }) =>
    `"${v.name}" in the site's config.json is missing or wrong. The version is 1, signalling is an address or null, and ice and brokers are lists of up to 16 addresses.`,
  notAnInvitation: () => 'That is not an invitation. If it is a reply, it goes to the person who invited, under Share.',
  notAReply: () =>
    'That is not a reply. A reply starts with "reply=", and the other person gets it by opening your invitation.',
  newerInvitation: () => 'That comes from a newer version of Lifemesh. Reload the page, and start again.',
  damagedInvitation: () => 'That invitation is cut short or altered. Ask for it again, whole.',
  damagedReply: () => 'That reply is cut short or altered, or is for another room. Ask for it again, whole.',
  ownInvitation: () => 'That is your own invitation. The other person must open it.',
  staleReply: () =>
    'That reply is to an invitation that has been used, or that this tab did not make. Send a new invitation.',
  invitationFailed: () =>
    'The two devices did not reach each other. Try a new invitation on the same network, or with a STUN or TURN server.',
  noNetwork: () => 'This device is on no network, so nobody could reach it.',
  workingOffline: () => 'You are working offline. Turn that off first.',
  notALink: (v: { text: string }) =>
    `"${v.text}" is not a link to a room, like http://example.org:4747/#room=CODE. Copy it from the Share dialog.`,
  noQrCode: () => 'No QR code was found in that picture. Try a closer, sharper one.',
  noCamera: () => 'The camera is missing, in use or not allowed. Use a picture of the code, or its text.',
  turnNeedsUdp: (v: { address: string }) =>
    `This peer cannot use ${v.address}: outside a browser, TURN works only over UDP.`,
  noNodeWebrtc: () =>
    'The optional package node-datachannel is missing or does not load here, so other players are reached only through a relay.',
  tooLongAgo: () =>
    'The board has run too far since then to work it out again without that change. Open that point as a board, from History.',
  unknownAct: (v: { id: string }) => `"${v.id}" is not in this board's history.`,
  stillLanding: () => 'Your last changes have not reached the board yet. Pause it, or try again in a moment.',
  stampNotKept: () =>
    `This browser's storage is full or switched off, so the pattern was not kept. Copy or download it instead.`,
  stampTooLarge: () =>
    `That is over the limit of ${LIMITS.stampBytes / 1024} KB for a pattern of your own. Copy or download it instead.`,
  insecureSocket: (v: { address: string }) =>
    `"${v.address}" in config.json cannot be used from a site on HTTPS. It must start with wss:.`,
  configUnreachable: () =>
    `The site's config.json could not be fetched, so its brokers, STUN and TURN are not used. Start again once the site answers.`,
  damagedData: () => 'The data is damaged.',
}
