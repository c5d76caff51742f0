// What other programs' scenarios call things. Every name here is without case or punctuation, and "tag.name" counts
// only in that tag. A name that is already ours needs no entry, nor does one that only adds fillers.
import type { Parameters } from '../../../world/world'

/** From our word to theirs. */
type Synonyms = Record<string, string[]>

/** Words that add nothing to a name, as in "numberOfRows" or "edgeStyle". */
// prettier-ignore
export const FILLERS = ['num', 'number', 'of', 'n', 'total', 'grid', 'board', 'world', 'size', 'dim', 'dimension', 'dimensions',
  'sim', 'simulation', 'config', 'configuration', 'file', 'init', 'initial', 'start', 'starting', 'type', 'style', 'mode', 'map',
  'loc', 'location', 'pos', 'position', 'coord', 'index', 'considered']

export const SYNONYMS = {
  /** Attributes and leaf elements, which are treated alike. */
  settings: {
    // prettier-ignore
    type: ['simulationtype', 'simtype', 'simulationname', 'simname', 'simulationmode', 'model', 'modeltype', 'gametype',
      'simulation.rules'],
    title: ['general.name'],
    /** The title, if there is no other. */
    name: [],
    author: ['authors', 'creator'],
    description: ['descr', 'desc'],
    width: ['x'],
    height: ['y'],
    columns: ['cols', 'column', 'col'],
    rows: ['row'],
    /** Of a square, or of both sides. */
    size: ['side', 'length'],
    edges: ['edge', 'wrapping', 'wrap', 'boundary', 'toroidal', 'edgepolicy'],
    neighborhood: ['neighbourhood', 'neighbors', 'neighbours', 'neighbor', 'neighbour', 'neighborarrangement'],
    radius: ['neighborlayer', 'neighborhoodradius'],
    cellShape: ['shape', 'direction', 'grid.type', 'gridtype'],
    cells: ['statelist', 'initialstates', 'initialstate', 'initstate', 'initialconfig', 'grid', 'board', 'layout'],
    cellsFile: ['layoutfile', 'gridfile', 'csvfile'],
    /** How the other program shows itself, which says nothing of the simulation. */
    // prettier-ignore
    display: ['displaydescription', 'language', 'slider', 'style', 'gridline', 'data.cellstate', 'data.simulation',
      'numberofcells'],
  },

  /** Elements that hold more than one value. */
  tags: {
    row: ['cellrow', 'staterow', 'gridrow'],
    cell: ['gridcell'],
    state: ['cellstate', 'statemap'],
    counts: ['random', 'randominitbystate', 'randomconfigurationbytotalstates'],
    percents: ['randominitbyprob'],
    colour: ['cellstyle.cellstate'],
    parameter: ['param'],
    /** Those whose rows and columns are a size, and no place. */
    whole: ['grid', 'board', 'size', 'dimensions', 'display', 'setup', 'settings', 'simulation'],
  },

  /** The parts of those. */
  parts: {
    x: ['col', 'column'],
    y: ['row'],
    state: ['status', 'cellstate', 'states', 'class'],
    name: ['statename'],
    number: ['id', 'statenum', 'statenumber', 'stateid'],
    value: ['val'],
    type: ['celltype'],
    // prettier-ignore
    count: ['amount', 'percent', 'percentage', 'statepercentage', 'proportion', 'probability', 'prob', 'ratio', 'fraction',
      'density'],
    r: [],
    g: [],
    b: [],
  },

  /** What an amount of a state is measured in. */
  units: {
    count: ['counts', 'num', 'number', 'total'],
    // prettier-ignore
    share: ['percent', 'percents', 'percentage', 'per', 'pct', 'proportion', 'probability', 'prob', 'ratio', 'fraction',
      'density'],
  },

  /** Any of these among the words of a name tells the model. */
  types: {
    life: ['gameoflife', 'conway', 'conways', 'generalconway', 'conwaysgameoflife', 'gol'],
    fire: ['spreadingoffire', 'spreadingfire', 'spreadoffire', 'forestfire', 'wildfire'],
    percolation: ['percolate'],
    segregation: ['schelling', 'schellings', 'schellingsegregation', 'seg'],
    wator: ['watorworld', 'predatorprey', 'predprey', 'predator'],
    sand: ['falling', 'fallingsand', 'fallingsandwater'],
    rps: ['rockpaperscissors', 'rockpaperscissor'],
    ants: ['foragingants', 'foraging', 'ant'],
    sugarscape: ['sugar'],
  },
  tables: {
    'Langtons-Loops': ['langton', 'langtons', 'langtonloop', 'langtonsloop'],
    'Byl-Loop': ['byl', 'byls', 'bylsloop'],
    'Chou-Reggia-2': ['choureggia2'],
    'Chou-Reggia-1': ['choureggia'],
    'SDSR-Loop': ['sdsr'],
    Evoloop: [],
    WireWorld: [],
  },

  edges: {
    finite: ['normal', 'bounded', 'fixed', 'straight', 'standard', 'false'],
    toroidal: ['torus', 'toroid', 'wrap', 'wrapped', 'wrapping', 'true'],
    mirror: ['mirrored', 'reflective'],
    unbounded: ['infinite'],
  },
  /** Also as a list of directions, and as a mask of three by three. */
  neighborhoods: {
    moore: ['8', 'eight', 'complete', 'all', 'full', '01234567', '111101111'],
    vonNeumann: ['4', 'four', 'neumann', 'cardinal', 'orthogonal', '010101010'],
  },
  cellShapes: { square: ['rectangle', 'rectangular', 'rect'] },

  /** A state is also known by its first letter, where no other has the same. */
  states: {
    dead: ['empty', 'off', 'false', '.'],
    alive: ['live', 'living', 'on', 'true', '*'],
    empty: ['burnt', 'vacant', 'air', '.'],
    burning: ['fire'],
    filled: ['percolated', 'full', 'water'],
    blocked: ['closed', 'wall'],
    a: ['groupone', 'groupa', 'agent1', 'x'],
    b: ['grouptwo', 'groupb', 'agent2', 'o'],
    water: ['empty', 'sea', 'ocean', 'kelp'],
    fish: ['prey'],
    shark: ['predator'],
    open: ['empty'],
    0: ['rock'],
    1: ['paper'],
    2: ['scissors', 'scissor'],
  },

  parameters: {
    rule: ['rules', 'rulestring'],
    probCatch: ['probtreeignites', 'catchprobability'],
    probGrow: ['probtreecreated'],
    probLightning: ['simvars.probcatch'],
    threshold: ['tolerancethreshold', 'satisfaction', 'thresholdrps'],
    fishBreed: ['fishbreedingcycle', 'fishbreedtime'],
    sharkBreed: ['sharkbreedingcycle', 'sharkbreedtime'],
    evaporation: ['pheromonedecayrate'],
    growBackRate: ['patchsugargrowbackrate'],
    growBackInterval: ['patchsugargrowbackinterval'],
  },

  /** Four numbers that together make a Life rule. */
  ruleLimits: {
    leastToSurvive: ['alivetoalivemin', 'alivenumbermin'],
    mostToSurvive: ['alivetoalivemax', 'alivenumbermax'],
    leastForBirth: ['deadtoalivemin', 'spawnnumbermin'],
    mostForBirth: ['deadtoalivemax', 'spawnnumbermax'],
  },
} satisfies Record<string, Synonyms>

/** Failing those, the words that a parameter's name has. */
export const PARAMETER_WORDS: Record<string, RegExp | undefined> = {
  probCatch: /catch|spread|^prob(ability)?$/,
  probGrow: /grow/,
  probLightning: /lightning/,
  threshold: /thresh|satisf|toleran|similar/,
  fishBreed: /(fish|prey).*(breed|repro)|(breed|repro).*(fish|prey)|^fish(time|bt)$/,
  sharkBreed: /(shark|predator).*(breed|repro)|(breed|repro).*(shark|predator)|^shark(time|bt)$/,
  starve: /starv/,
  evaporation: /evapor/,
}

/** What a number comes to where it is not measured as ours is. */
export function convert(
  model: string,
  name: string,
  keys: string[],
  value: number,
  neighbours: number,
): Parameters | undefined {
  // A tree beside a fire always catches, and the figure is for catching by itself.
  if (keys.includes('simvars.probcatch')) return { probLightning: value, probCatch: 1 }
  if (name !== 'threshold') return undefined
  if (model === 'rps' && Number.isInteger(value) && value <= neighbours)
    return { threshold: (100 * value) / neighbours }
  return value <= 1 ? { threshold: Math.round(value * 1e6) / 1e4 } : undefined
}
