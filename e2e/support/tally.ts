import type { Reporter, TestModule } from 'vitest/node';

/** Names every skipped test with its reason, and ends with one plain line. In CI a skip is a failure. */
export default class Tally implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], errors: readonly unknown[]): void {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const count = (state: string) => tests.filter((test) => test.result().state === state).length;
    for (const test of tests) {
      const result = test.result();
      if (result.state === 'skipped')
        console.log(`Skipped: ${test.fullName} (${result.note ?? 'not run'})`);
    }
    const forbidden = process.env.CI ? count('skipped') : 0;
    if (forbidden > 0) process.exitCode = 1;
    const broken = errors.length + modules.flatMap((module) => module.errors()).length;
    const skipped = count('skipped') - forbidden;
    console.log(
      `${count('passed')} passed, ${count('failed') + broken + forbidden} failed${skipped ? `, ${skipped} skipped` : ''}`,
    );
  }
}
