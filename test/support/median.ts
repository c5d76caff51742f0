export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)]

export const median = (values: number[]) => percentile(values, 0.5)
