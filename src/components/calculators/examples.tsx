// A page holds its calculator's example under each version, so none waits for the script.
import { renderToString } from 'preact-render-to-string';
import { versionsOf } from '../../content/versions.ts';
import { DEFAULT_OPTIONS, type OptionName, type Options } from '../../lib/data/options.ts';
import type { ToolName } from '../../lib/data/tools.ts';
import { partsOf, type Version } from '../../lib/data/versions.ts';
import { CALCULATORS } from '../../lib/tools/shell/calculators.ts';
import { PageCalculator } from './PageCalculator.tsx';

export interface Example {
  /** The versions that it needs. An option that makes no difference to it isn't among them. */
  when: Version[];
  html: string;
}

/** Every way that a calculator can open. Exactly one holds at any table. */
export function examplesOf(name: ToolName, preset: Record<string, string>): Example[] {
  const tool = CALCULATORS[name];

  function under(served: Options, [option, ...rest]: readonly OptionName[]): Example[] {
    if (!option) {
      const html = renderToString(<PageCalculator {...{ name, tool, preset, served }} />);
      return [{ when: [], html }];
    }
    const branches = versionsOf(option).map((version) => ({
      version,
      examples: under({ ...served, [option]: partsOf(version)[1] }, rest),
    }));
    if (new Set(branches.map(({ examples }) => JSON.stringify(examples))).size === 1)
      return branches[0]?.examples ?? [];
    return branches.flatMap(({ version, examples }) =>
      examples.map(({ when, html }) => ({ when: [version, ...when], html })),
    );
  }

  return under(DEFAULT_OPTIONS, tool.options ?? []);
}
