// A reference for any rule of the 3 by 3 block, which computes every cell every time. It shares no code with the product.

/** Clockwise from north. */
const AROUND = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]] // prettier-ignore

/** A cell's next state, from its own and its eight neighbours'. */
export type Transition = (state: number, around: number[]) => number

export function generations(birth: number[], survival: number[], states = 2): Transition {
  return (state, around) => {
    const alive = around.reduce((count, neighbour) => count + +(neighbour === 1), 0)
    if (state === 0) return +birth.includes(alive)
    return state === 1 && survival.includes(alive) ? 1 : (state + 1) % states
  }
}

type Cell = { x: number; y: number; state: number; colour: number }

/** The plane or a grid, as a list of the cells that are not empty. */
export class NaiveAutomaton {
  private cells = new Map<number, Cell>()

  constructor(
    public transition: Transition,
    private readonly grid?: { width: number; height: number; edges: string },
  ) {}

  set(x: number, y: number, state: number, colour: number) {
    if (this.grid && !(x >= 0 && x < this.grid.width && y >= 0 && y < this.grid.height)) return
    if (state) this.cells.set(keyOf(x, y), { x, y, state, colour })
    else this.cells.delete(keyOf(x, y))
  }

  step() {
    const next = new Map<number, Cell>()
    for (const [key, [x, y]] of this.places()) {
      const own = this.cells.get(key)
      const around = AROUND.map(([dx, dy]) => this.at(x + dx, y + dy))
      const state = this.transition(
        own?.state ?? 0,
        around.map((cell) => cell?.state ?? 0),
      )
      if (state) next.set(key, { x, y, state, colour: own?.colour ?? mean(around.filter((cell) => cell?.state === 1)) })
    }
    this.cells = next
  }

  /** In reading order. */
  list(): Cell[] {
    return [...this.cells.values()].sort((a, b) => a.y - b.y || a.x - b.x)
  }

  /** All of a grid, or on the plane every place in or beside a cell. */
  private places() {
    const places = new Map<number, number[]>()
    const add = (x: number, y: number) => places.has(keyOf(x, y)) || places.set(keyOf(x, y), [x, y])
    if (this.grid) for (let y = 0; y < this.grid.height; y++) for (let x = 0; x < this.grid.width; x++) add(x, y)
    else for (const { x, y } of this.cells.values()) for (const [dx, dy] of [[0, 0], ...AROUND]) add(x + dx, y + dy)
    return places
  }

  private at(x: number, y: number) {
    const { width, height, edges } = this.grid ?? {}
    if (edges === 'toroidal') return this.cells.get(keyOf((x + width) % width, (y + height) % height))
    if (edges === 'mirror') return this.cells.get(keyOf(clamp(x, width), clamp(y, height)))
    return this.cells.get(keyOf(x, y))
  }
}

/** For places up to 8,000 cells from the origin. */
const keyOf = (x: number, y: number) => y * 16_384 + x
const clamp = (i: number, size: number) => Math.min(Math.max(i, 0), size - 1)

function mean(parents: Cell[]) {
  const channel = (shift: number) =>
    Math.round(parents.reduce((sum, { colour }) => sum + ((colour >> shift) & 0xff), 0) / parents.length) << shift
  return channel(16) | channel(8) | channel(0)
}
