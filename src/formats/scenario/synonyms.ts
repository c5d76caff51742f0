// What other programs' scenarios call things. Every name here is without case or punctuation, and "tag.name" counts
// only in that tag. A name that is already ours needs no entry.
import type { Parameters } from '../../world/world'

/** From our word to theirs. */
type Synonyms = Record<string, string[]>

export const SYNONYMS = {
  /** Attributes and leaf elements, which are treated alike. */
  settings: {
    type: ['simulationtype', 'simtype', 'simulationname', 'model', 'simulation.rules'],
    title: ['general.name', 'simulationtitle'],
    author: ['authors'],
    description: ['filedescription', 'description.text', 'descr'],
    width: ['columns', 'cols', 'numberofcolumns', 'numcolumns', 'numcols', 'gridwidth'],
    height: ['rows', 'numberofrows', 'numrows', 'gridheight'],
    edges: ['edge', 'edgetype', 'gridedgetype', 'wrapping', 'boundary'],
    neighborhood: ['neighbourhood', 'neighborhoodtype', 'neighbortype', 'neighbors', 'neighborconfig'],
    radius: ['neighborlayer'],
    cellShape: ['shape', 'direction', 'grid.type'],
    cells: ['statelist', 'initialstates', 'initialstate', 'initialconfig', 'grid', 'layout'],
    cellsFile: ['layoutfile', 'gridfile', 'csvfile'],
    /** How the other program shows itself, which says nothing of the simulation. */
    // prettier-ignore
    display: ['display.width', 'display.height', 'displaydescription', 'language', 'slider', 'style', 'gridline',
      'data.cellstate', 'data.simulation', 'numberofcells'],
  },

  /** Elements that hold more than one value. */
  tags: {
    row: ['gridrow'],
    cell: ['gridcell'],
    counts: ['random', 'randominitbystate', 'randomconfigurationbytotalstates'],
    percents: ['randominitbyprob'],
    colour: ['cellstyle.cellstate'],
    parameter: ['param'],
  },

  /** The parts of those. */
  parts: { x: ['col', 'column'], y: ['row'], state: ['type', 'name'], count: ['amount'], r: [], g: [], b: [] },

  types: {
    life: ['gameoflife', 'conway', 'generalconway', 'conwaysgameoflife', 'gol'],
    fire: ['spreadingoffire', 'spreadingfire', 'forestfire'],
    segregation: ['schelling', 'schellingsegregation'],
    wator: ['watorworld', 'predatorprey'],
    sand: ['falling', 'fallingsand', 'fallingsandwater'],
    rps: ['rockpaperscissors'],
    ants: ['foragingants', 'ant'],
  },

  edges: {
    finite: ['normal', 'bounded', 'fixed', 'false'],
    toroidal: ['torus', 'wrap', 'wrapped', 'true'],
    mirror: ['mirrored', 'reflective'],
  },
  neighborhoods: { moore: ['8', '01234567', 'complete'], vonNeumann: ['4', 'neumann', 'cardinal'] },
  /** Neighbourhoods that we lack, under the nearest that we have. */
  widerNeighborhoods: { moore: ['extendedmoore'] },
  cellShapes: { square: ['rectangle', 'rectangular', 'rect'] },

  /** A state is also known by its first letter, where no other has the same. */
  states: {
    dead: ['empty', 'off'],
    alive: ['live', 'living', 'on'],
    burning: ['fire'],
    filled: ['percolated', 'full', 'water'],
    blocked: ['closed', 'wall'],
    a: ['groupone', 'groupa', 'x'],
    b: ['grouptwo', 'groupb', 'o'],
    water: ['empty', 'sea'],
    open: ['empty'],
    0: ['rock'],
    1: ['paper'],
    2: ['scissors'],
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

const asPercent = (value: number): Parameters => ({ threshold: value <= 1 ? Math.round(value * 1e6) / 1e4 : value })

/** Parameters whose values are not ours either, and what they come to, given the number of neighbours. */
export const CONVERSIONS: Record<string, ((value: number, neighbours: number) => Parameters) | undefined> = {
  // A tree beside a fire always catches, and the figure is for catching by itself.
  'simvars.probcatch': (value) => ({ probLightning: value, probCatch: 1 }),
  tolerancethreshold: asPercent,
  satisfaction: asPercent,
  threshold: asPercent,
  thresholdrps: (count, neighbours) => ({ threshold: (100 * count) / neighbours }),
}
