import { transferHandlers } from 'comlink'
import { Problem, type ProblemData } from '../world/problem'

type Thrown = { problem: ProblemData } | { other: unknown }

/** Comlink keeps only the message of a thrown error. This makes it keep a problem's code and values too. */
export function carryProblems(): void {
  const standard = transferHandlers.get('throw')
  if (!standard) return
  transferHandlers.set('throw', {
    canHandle: (value): value is { value: unknown } => standard.canHandle(value),
    serialize(thrown: { value: unknown }): [Thrown, Transferable[]] {
      if (!(thrown.value instanceof Problem)) return [{ other: standard.serialize(thrown)[0] }, []]
      const { code, values, line, override } = thrown.value
      return [{ problem: { code, values, line, override } }, []]
    },
    deserialize(thrown: Thrown) {
      if ('problem' in thrown) throw new Problem(thrown.problem)
      return standard.deserialize(thrown.other)
    },
  })
}
