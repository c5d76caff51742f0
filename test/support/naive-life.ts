// The reference: Life as plainly as it can be written, sharing no code with the product.

/** Live cells, from "x,y" to "#rrggbb". */
export type Colony = Map<string, string>

export function stepNaively(colony: Colony, birth = [3], survival = [2, 3]): Colony {
  const parents = new Map<string, string[]>([...colony.keys()].map((key) => [key, []]))
  for (const [key, colour] of colony) {
    const [x, y] = key.split(',').map(Number)
    for (const dy of [-1, 0, 1]) {
      for (const dx of dy ? [-1, 0, 1] : [-1, 1]) {
        const neighbour = `${x + dx},${y + dy}`
        if (!parents.has(neighbour)) parents.set(neighbour, [])
        parents.get(neighbour).push(colour)
      }
    }
  }
  const next: Colony = new Map()
  for (const [key, colours] of parents) {
    if (colony.has(key) && survival.includes(colours.length)) next.set(key, colony.get(key))
    if (!colony.has(key) && birth.includes(colours.length)) next.set(key, mean(colours))
  }
  return next
}

export function runNaively(colony: Colony, generations: number, birth?: number[], survival?: number[]): Colony {
  for (let i = 0; i < generations; i++) colony = stepNaively(colony, birth, survival)
  return colony
}

function mean(colours: string[]) {
  const channel = (at: number) => {
    const sum = colours.reduce((total, colour) => total + parseInt(colour.slice(at, at + 2), 16), 0)
    return Math.round(sum / colours.length)
      .toString(16)
      .padStart(2, '0')
  }
  return `#${channel(1)}${channel(3)}${channel(5)}`
}

export function colonyFromCsv(csv: string): Colony {
  const rows = csv.trim().split('\n').slice(1)
  return new Map(rows.map((row) => row.split(',')).map(([x, y, , colour]) => [`${x},${y}`, colour]))
}

/** A block of four cells, which never changes, so a drawing can be found again on a running board. */
export const blockAt = (x: number, y: number, colour: string): [string, string][] =>
  [`${x},${y}`, `${x + 1},${y}`, `${x},${y + 1}`, `${x + 1},${y + 1}`].map((key) => [key, colour])
