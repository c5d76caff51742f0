import type { Count } from '../world/summary'
import type { Series } from '../world/trace'

export const seriesHeader = (names: string[]): string => `generation,${names.join(',')}\n`

const fieldOf = (value: Count | null): Count =>
  typeof value === 'number' && !Number.isInteger(value) ? Math.round(value * 1000) / 1000 : (value ?? '')

export const seriesRow = (generation: number, values: (Count | null)[]): string =>
  `${generation},${values.map(fieldOf).join(',')}\n`

export function writeSeries({ generations, columns }: Series): string {
  const valuesAt = (i: number): (Count | null)[] => columns.map(({ values }) => values[i])
  const rows = generations.map((generation, i) => seriesRow(generation, valuesAt(i)))
  return seriesHeader(columns.map(({ name }) => name)) + rows.join('')
}
