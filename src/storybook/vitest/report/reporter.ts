import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Reporter, TestModule, TestProject } from 'vitest/node';
import { findChanges } from './changes';
import { reportPage, type Failure } from './report-page';

export interface ReportSettings {
  baselines: string;
  /** The folder where Vitest leaves the images of a failed comparison. */
  failures: string;
  /** The file to write. */
  report: string;
  updateCommand: string;
}

const messagesOf = (errors: readonly { message: string }[] = []): string[] =>
  errors.map(({ message }) => stripVTControlCharacters(message).trim());

function failuresOf(module: TestModule): Failure[] {
  const file = relative(module.project.config.root, module.moduleId);
  const tests = [...module.children.allTests('failed')].map((test) => ({
    name: `${file} > ${test.fullName}`,
    messages: messagesOf(test.result().errors),
  }));
  return module.errors().length > 0
    ? [{ name: file, messages: messagesOf(module.errors()) }, ...tests]
    : tests;
}

/** Writes the before-and-after page when a test of `project` fails, and removes it when all pass. */
export function reportFailures(project: TestProject, settings: ReportSettings): Reporter {
  const { baselines, failures, report, updateCommand } = settings;
  let started = 0;
  return {
    onTestRunStart: () => void (started = Date.now()),
    onTestRunEnd(modules) {
      const own = modules.filter((module) => module.project === project);
      if (own.length === 0) return;
      rmSync(report, { force: true });
      const failed = own.flatMap(failuresOf);
      if (failed.length === 0) return;
      mkdirSync(dirname(report), { recursive: true });
      writeFileSync(report, reportPage(findChanges(started, failures, baselines), failed, updateCommand));
      project.vitest.logger.log(`Before and after: ${report}`);
    },
  };
}
