/** A name without case, spaces or punctuation, for comparing what people typed. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
