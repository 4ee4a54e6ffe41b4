const fs = require('fs');

function loadJson(file, cb) {
  fs.readFile(file, 'utf8', (err, data) => {
    console.log('callback, err code:', err && err.code);
    cb(null, data.trim());
  });
}
try {
  loadJson('does-not-exist.json', (e, v) => console.log(v));
} catch (e) {
  console.log('try/catch cannot see it');
}
process.on('exit', code => console.log('exit', code));
