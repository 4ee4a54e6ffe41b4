const fs = require('fs').promises;

async function readConfig(name) {
  try {
    return JSON.parse(await fs.readFile(name, 'utf8'));
  } catch (err) {
    if (err.code !== 'ENOENT') throw err;
    console.log('no config, using defaults');
    return { port: 3000 };
  }
}
readConfig('app.config.json')
  .then(c => { console.log(c); return readConfig(__filename); })
  .catch(e => console.log('not JSON:', e.name));
process.nextTick(() => console.log('tick'));
