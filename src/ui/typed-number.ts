/** People write large whole numbers in groups, with a space, comma or point between them. */
export const ungrouped = (typed: string): string => typed.trim().replace(/[\s,.](?=\d{3}(?!\d))/g, '')
