import type { Series } from '../world/trace'

export const seriesHeader = (names: string[]): string => `generation,${names.join(',')}\n`

export const seriesRow = (generation: number, values: (number | null)[]): string =>
  `${generation},${values.map((value) => (value === null ? '' : Math.round(value * 1000) / 1000)).join(',')}\n`

export function writeSeries({ generations, columns }: Series): string {
  const rows = generations.map((generation, i) =>
    seriesRow(
      generation,
      columns.map(({ values }) => values[i]),
    ),
  )
  return seriesHeader(columns.map(({ name }) => name)) + rows.join('')
}
