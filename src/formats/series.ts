import type { Series } from '../world/trace'

export const seriesHeader = (names: string[]): string => `generation,${names.join(',')}\n`

export const seriesRow = (generation: number, values: (number | null)[]): string =>
  `${generation},${values.map((value) => (value === null ? '' : Math.round(value * 1000) / 1000)).join(',')}\n`

export function writeSeries({ generations, columns }: Series): string {
  const valuesAt = (i: number): (number | null)[] => columns.map(({ values }) => values[i])
  const rows = generations.map((generation, i) => seriesRow(generation, valuesAt(i)))
  return seriesHeader(columns.map(({ name }) => name)) + rows.join('')
}
