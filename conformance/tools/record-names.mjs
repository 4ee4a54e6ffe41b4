// Records which names each real runtime has, into the index that tells a missing API from an unmodelled one.
//
//   node record-names.mjs --runtime node8=PATH ... --runtime chrome156=PATH
//
// Give every recorded runtime, in the order of the catalog. Chrome needs playwright-core.
// A line of the index is a name, then `owner:kind:mask` for each object that has it. The kind is f for a function,
// o for an object and p for anything else. Bit N of the hexadecimal mask is the Nth runtime.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import { parseArgs } from 'node:util';

const INDEX = new URL('../../crate/promises/src/names/index.txt', import.meta.url);
const OWNERS = new URL('./name-owners.json', import.meta.url);

// Runs inside each runtime, so it keeps to what Node 8 can parse.
async function probe(owners, load) {
  const found = [];
  const scan = (owner, object, inherited) => {
    for (let holder = object; holder; holder = inherited ? Object.getPrototypeOf(holder) : null) {
      if (holder === Object.prototype && holder !== object) break;
      for (const name of Object.getOwnPropertyNames(holder)) {
        if (!/^[A-Za-z$][\w$]*$/.test(name)) continue;
        const isData = 'value' in Object.getOwnPropertyDescriptor(holder, name);
        const value = inherited || isData ? attempt(() => object[name]) : undefined;
        found.push([name, owner, typeof value === 'function' ? 'f' : value && typeof value === 'object' ? 'o' : 'p']);
      }
    }
  };
  const attempt = (read) => {
    try {
      return read();
    } catch (_) {
      return undefined;
    }
  };
  const evaluate = (code) => attempt(() => new Function('require', `return ${code}`)(load));
  scan('global', evaluate('this'), true);
  for (const name of owners.language) {
    scan(name, evaluate(name), false);
    scan(`${name}.prototype`, evaluate(`${name}.prototype`), false);
  }
  for (const owner of Object.keys(owners.host)) scan(owner, await evaluate(owners.host[owner]), true);
  const modules = load ? Object.keys(process.binding('natives')).concat('node:test', 'node:sqlite') : [];
  for (const name of modules) {
    if (/^(node:)?[a-z][\w/]*$/.test(name) && attempt(() => load(name)))
      found.push([name.replace('node:', ''), 'modules', 'o']);
  }
  return JSON.stringify(found);
}

function askNode(binary, call) {
  const input = `${call}, require).then(json => { require('fs').writeFileSync(process.argv[2], json); process.exit(); });`;
  const folder = fs.mkdtempSync('names-');
  try {
    fs.writeFileSync(`${folder}/probe.cjs`, input);
    execFileSync(binary, ['--no-warnings', `${folder}/probe.cjs`, `${folder}/names.json`], { stdio: 'ignore' });
    return fs.readFileSync(`${folder}/names.json`, 'utf8');
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

// The page is served from loopback, as some names exist only in a secure context.
async function askChrome(executablePath, call) {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const server = http.createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end('<!doctype html>'),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate(`${call})`);
  } finally {
    await browser.close();
    server.close();
  }
}

const { values } = parseArgs({ options: { runtime: { type: 'string', multiple: true, default: [] } } });
const call = `(${probe})(${fs.readFileSync(OWNERS, 'utf8')}`;
const names = new Map();
for (const [bit, spec] of values.runtime.entries()) {
  const [id, binary] = spec.split('=');
  const answer = id.startsWith('chrome') ? await askChrome(binary, call) : askNode(binary, call);
  for (const [name, owner, kind] of JSON.parse(answer)) {
    const owners = names.get(name) ?? new Map();
    names.set(name, owners.set(owner, { kind, mask: (owners.get(owner)?.mask ?? 0) | (1 << bit) }));
  }
}
const entry = ([owner, { kind, mask }]) => `${owner}:${kind}:${mask.toString(16)}`;
const lines = [...names.keys()].sort().map((name) => [name, ...[...names.get(name)].map(entry)].join(' '));
fs.writeFileSync(INDEX, `${[values.runtime.map((spec) => spec.split('=')[0]).join(' '), ...lines].join('\n')}\n`);
