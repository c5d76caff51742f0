import { BaseSequencer, type TestSpecification } from 'vitest/node'

const isStorm = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith('/storm.test.ts'))

/** Vitest starts with the largest files. The storm's is small and runs longest, and would be left to run alone at the end. */
export class StormFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isStorm(b) - isStorm(a))
  }
}
