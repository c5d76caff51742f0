export interface ModelMessages {
  name: string
  /** What it shows. */
  about: string
  steps: string
  /** A label and a line of help for each parameter. */
  parameters: Record<string, [string, string]>
  /** For its states, layers, walkers, tallies and options. */
  words: Record<string, string>
}

const neighborhood: [string, string] = ['Neighbours', 'Whether cells that touch only at a corner count.']
const neighborhoods = { moore: 'All eight', vonNeumann: 'The four at the sides' }
const rule: [string, string] = ['Rule', 'Born with B neighbours, survives with S. It changes for everyone.']
const deadOrAlive = { dead: 'Dead', alive: 'Alive' }

export const models: Record<string, ModelMessages> = {
  life: {
    name: 'Life',
    about: 'All cells are born, survive or die at once, by how many of their neighbours are alive.',
    steps:
      'A dead cell is born, and a live one survives, if its number of live neighbours is in the rule: 3 for birth, and 2 or 3 for survival, in Conway’s. A newborn takes the mean colour of its parents.',
    parameters: { rule },
    words: deadOrAlive,
  },
  'async-life': {
    name: 'Asynchronous Life',
    about: 'Life without a shared clock: cells take turns, skip turns, or act on messages from their neighbours.',
    steps:
      'The rule is Life’s, and the scheme decides which cells apply it when. With local clocks a cell waits for neighbours that are behind it, and so computes exactly what Life would.',
    parameters: {
      rule,
      scheme: ['Scheme', 'What makes a cell apply the rule.'],
      alpha: ['Alpha', 'The chance that a cell takes part in a generation.'],
      order: ['Order', 'When each wakes once, local clocks stay level. Picked at random, they drift apart.'],
    },
    words: {
      ...deadOrAlive,
      actors: 'Messages between cells',
      random: 'One at a time',
      alpha: 'Each by chance',
      'local-clock': 'Local clocks',
      passes: 'Each cell once',
      picks: 'Picked at random',
    },
  },
  fire: {
    name: 'Fire',
    about: 'Fire passes from tree to tree by chance, and leaves empty ground on which trees may grow again.',
    steps:
      'All at once: a burning tree leaves empty ground, a tree beside a fire may catch, any tree may be struck by lightning, and empty ground may grow a tree.',
    parameters: {
      probCatch: ['Catching', 'The chance that a tree beside a fire catches.'],
      probGrow: ['Growth', 'The chance that a tree grows on empty ground.'],
      probLightning: ['Lightning', 'The chance that a tree catches by itself.'],
      neighborhood,
    },
    words: { ...neighborhoods, empty: 'Empty', tree: 'Tree', burning: 'Burning' },
  },
  percolation: {
    name: 'Percolation',
    about: 'Water fills every open cell that it touches. Whether it gets through depends sharply on how many are open.',
    steps: 'All at once, every open cell beside a filled one fills. Nothing else changes.',
    parameters: { neighborhood },
    words: { ...neighborhoods, blocked: 'Blocked', open: 'Open', filled: 'Filled' },
  },
  segregation: {
    name: 'Segregation',
    about: 'Schelling’s town: whoever has too few neighbours of their own group moves to any empty place.',
    steps:
      'Everyone counts the like among their neighbours. Those below the threshold then move, one at a time, each to an empty place picked at random.',
    parameters: { threshold: ['Threshold, %', 'The share of like neighbours that everyone wants.'], neighborhood },
    words: {
      ...neighborhoods,
      empty: 'Empty',
      a: 'Group A',
      b: 'Group B',
      percentAlike: 'Like neighbours, %',
      percentDiscontented: 'Want to move, %',
    },
  },
  wator: {
    name: 'Wa-Tor',
    about: 'Fish swim and breed. Sharks eat fish, breed, and starve when they find none.',
    steps:
      'Every fish moves to water beside it. Then every shark eats a fish beside it, or moves and grows hungrier. An animal that moves at its breeding age leaves a newborn behind.',
    parameters: {
      fishBreed: ['Fish breed after', 'Generations between a fish’s young.'],
      sharkBreed: ['Sharks breed after', 'Generations between a shark’s young.'],
      starve: ['Sharks starve after', 'Generations without a meal.'],
      neighborhood,
    },
    words: { ...neighborhoods, water: 'Water', fish: 'Fish', shark: 'Shark' },
  },
  sand: {
    name: 'Sand and water',
    about: 'Sand falls and sinks through water. Water falls and spreads. Metal stays where it is put.',
    steps:
      'Cells are picked at random, one at a time. Sand drops if there is nothing or water below it. Water moves down, left or right if there is room.',
    parameters: { slide: ['Sand slides', 'Blocked sand slips to one side, and so builds heaps and not columns.'] },
    words: { empty: 'Empty', metal: 'Metal', sand: 'Sand', water: 'Water' },
  },
  rps: {
    name: 'Rock paper scissors',
    about: 'Each state is beaten by the next, and the last by the first. A cell turns when enough neighbours beat it.',
    steps:
      'All at once, each cell counts the neighbours that have the state that beats it, and takes that state if they reach the threshold.',
    parameters: {
      states: ['States', 'With fewer, the cells of the states that go become 0.'],
      threshold: ['Threshold, %', 'The share of a cell’s neighbours that must beat it.'],
      neighborhood,
    },
    words: neighborhoods,
  },
  ants: {
    name: 'Foraging ants',
    about: 'Ants hatch at the nest. Searching, they mark the way home; carrying, they mark the way to the food.',
    steps:
      'Each ant strengthens one trail where it stands, and steps along the other, with some wandering. At the food it picks up, and at the nest it delivers. Then the trails fade.',
    parameters: {
      preset: ['Version', 'MASON’s ants live for ever. Those of the paper look ahead, avoid crowds and die.'],
      ants: ['Ants', 'How many the colony grows to.'],
      evaporation: ['Evaporation', 'The share of each trail that fades in a generation.'],
    },
    words: {
      paper: 'Panait and Luke’s paper',
      mason: 'MASON',
      open: 'Open',
      obstacle: 'Wall',
      nest: 'Nest',
      food: 'Food',
      'home layer': 'Way home',
      'food layer': 'Way to food',
      searching: 'Searching',
      carrying: 'Carrying',
      delivered: 'Delivered',
    },
  },
  table: {
    name: 'Loops and tables',
    about:
      'A table gives each cell’s next state from its neighbours. Some make loops that copy themselves, or circuits.',
    steps:
      'All at once, each cell looks up its own state and those of its neighbours in the table. If no line matches, it stays as it is.',
    parameters: { rule: ['Rule', 'One of these tables, or your own from Golly, which then travels with the room.'] },
    words: { empty: 'Empty', head: 'Electron head', tail: 'Electron tail', wire: 'Wire' },
  },
  sugarscape: {
    name: 'SugarScape',
    about: 'Agents go to the most sugar that they can see, eat it, and starve when their store runs out.',
    steps:
      'One at a time, each agent moves to the best free patch in sight along its row and column, takes all its sugar, and uses some up. Then the sugar grows back.',
    parameters: {
      preset: ['Society', 'How far new agents see, and whether agents age and are replaced.'],
      growBackRate: ['Sugar grows by', 'Up to each patch’s capacity.'],
      growBackInterval: ['Sugar grows every', 'In generations.'],
    },
    words: {
      movement: 'Movement',
      migration: 'Migration',
      reproduction: 'Reproduction',
      replacement: 'Replacement',
      empty: 'Empty',
      agent: 'Agent',
      'capacity layer': 'Capacity',
      'sugar layer': 'Sugar',
      meanVision: 'Mean vision',
      meanMetabolism: 'Mean metabolism',
      percentGini: 'Gini, %',
    },
  },
}
