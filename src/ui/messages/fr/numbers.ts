export const number = (n: number): string => n.toLocaleString('fr')
// Zero takes the singular in French.
export const counted = (n: number, one: string, many = `${one}s`): string => `${number(n)} ${n < 2 ? one : many}`
