import type { ProblemCode } from '../world/problem'

/** Whether reading would go on, if someone said which model is meant. */
export const asksForModel = (code: ProblemCode): boolean =>
  ['missingType', 'unknownModel', 'unclearModel'].includes(code)

/** Or what a word means. */
export const isQuestion = (code: ProblemCode): boolean => asksForModel(code) || code === 'unclearMeaning'
