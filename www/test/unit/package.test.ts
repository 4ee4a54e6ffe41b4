import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { root } from '../../../scripts/support/process.mjs';

test('the packed package runs, type-checks and bundles with only its declared dependencies', () => {
  const project = mkdtempSync(path.join(tmpdir(), 'cutaway-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const execute = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

  const installed = path.join(project, 'node_modules', 'cutaway');
  mkdirSync(installed, { recursive: true });
  const tarball = execute('npm', 'pack', root, '--ignore-scripts', '--silent').trim();
  execute('tar', '-xzf', tarball, '-C', installed, '--strip-components=1');
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(path.join(root, 'node_modules', name), path.join(project, 'node_modules', name));
  }

  writeFileSync(path.join(project, 'snippet.js'), 'console.log(6 * 7)');
  expect(execute(path.join(installed, manifest.bin.cutaway), 'run', 'snippet.js', '-r', 'node26')).toMatch(/^42$/m);

  const user = `import { run } from 'cutaway';
    const report = await run({ lab: 'promises', source: 'console.log(6 * 7)', runtime: 'node26' });
    const lines: string[] = report.facts.output;
    console.log(lines[0]);`;
  writeFileSync(path.join(project, 'user.mts'), user);
  execute(path.join(root, 'node_modules', '.bin', 'tsc'), 'user.mts', '--strict', '--module', 'nodenext');
  expect(execute(process.execPath, 'user.mjs')).toBe('42\n');

  writeFileSync(path.join(project, 'index.html'), '<script type="module" src="./user.mjs"></script>');
  execute(path.join(root, 'node_modules', '.bin', 'vite'), 'build');
  expect(readdirSync(path.join(project, 'dist', 'assets')).filter((name) => name.endsWith('.wasm'))).toHaveLength(3);

  const site = (file: string) => readFileSync(path.join(installed, 'www', 'dist', file), 'utf8');
  expect(site('embed.js')).toContain('cutaway-lab');
  expect(site('../lib/cli/licenses.md')).toContain('fast-wrap-ansi');
  expect(site('licenses.md')).toContain('@codemirror/view');
  expect(site('licenses-engines.md')).toMatch(/Fabrice Bellard[\s\S]*## tree-sitter-ruby/);
});
