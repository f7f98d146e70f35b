// Scores files of queries against the built site. docs/search.md gives their format.
import { parseArgs } from 'node:util';
import { openBuiltSearch } from '../test/search/built-search.ts';
import { readQueries, scoreQueries } from '../test/search/score.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' }, site: { type: 'string', default: 'dist' } },
});
if (!positionals.length) {
  console.error('Usage: npm run search:score -- [--misses] [--site dist] queries.tsv…');
  process.exit(2);
}

const share = (count: number, of: number) =>
  `${count}/${of}${of ? ` (${((100 * count) / of).toFixed(1)}%)` : ''}`;

const { search, close } = await openBuiltSearch(values.site);
for (const file of positionals) {
  const score = await scoreQueries(search, readQueries(file));
  console.log(
    `${file}: first ${share(score.first, score.real)}, top three ${share(score.topThree, score.real)}, ` +
      `nonsense finds nothing ${share(score.silent, score.nonsense)}`,
  );
  if (values.misses) console.log(score.misses.join('\n'));
}
close();
