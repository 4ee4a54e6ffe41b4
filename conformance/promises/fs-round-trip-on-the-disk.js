const fs = require('fs'), path = require('path'), os = require('os');
const log = console.log;
const attempt = action => { try { log(action()); } catch (error) { log(error.message, JSON.stringify(error)); } };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trip-')), file = path.join(folder, 'a.txt');
for (const name of ['readFile', 'stat', 'access', 'readdir', 'unlink', 'rmdir']) attempt(() => fs[name + 'Sync']('nope'));
attempt(() => fs.writeFileSync('no/such', 'a'));
attempt(() => fs.renameSync('nope', 'other'));
attempt(() => fs.readFileSync('.'));
attempt(() => fs.mkdirSync('.'));
log(['a/../b/', '/a//b.tar.gz', '.rc', '', '../..'].map(p => [path.normalize(p), path.dirname(p), path.basename(p), path.extname(p)].join(' ')).join('|'));
log(path.basename(__filename, '.js'), path.resolve('/a', 'b', '../c/'), path.join('a', '', '..', 'b'), fs.existsSync(file));
fs.writeFile(file, 'héllo', function (error) {
  log('written', error, arguments.length);
  fs.appendFileSync(file, Buffer.from(os.EOL));
  fs.readFile(file, (error, data) => {
    log(data, data.length, data.toString('hex'), `${data.slice(0, 3)}`, JSON.stringify(data), Buffer.isBuffer(data));
    log(Buffer.concat(Array(8).fill(data)), Buffer.byteLength('é'), fs.statSync(file).size, fs.statSync(folder).isDirectory());
    setImmediate(() => log('immediate'));
    process.nextTick(() => log('tick'));
    setTimeout(() => fs.readFile('nope', async error => {
      log(error);
      if (fs.promises) {
        await fs.promises.rename(file, file + '2');
        await fs.promises.copyFile(file + '2', file);
        log(await fs.promises.readdir(folder), await fs.promises.readFile(file, { encoding: 'utf8' }));
        await fs.promises.unlink(file + '2');
        await fs.promises.readFile('nope').catch(log);
      }
      fs.unlinkSync(file);
      fs.rmdir(folder, log);
    }), 20);
  });
});
