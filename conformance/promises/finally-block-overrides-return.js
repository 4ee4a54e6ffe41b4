async function a() {
  try { return 'try'; } finally { return 'finally'; }
}
async function b() {
  try { throw new Error('lost'); } finally { await null; return 'swallowed'; }
}
async function c() {
  outer: for (const i of [1, 2, 3]) {
    try {
      if (await i === 1) continue outer;
      break;
    } finally { console.log('cleanup', await i); }
  }
  return 'loop over';
}
[c, b, a].forEach(fn => fn().then(v => console.log(fn.name + ':', v)));
