process.on('unhandledRejection', reason => {
  console.log('rejection ->', reason);
  throw new Error('fatal: ' + reason.code);
});
process.once('uncaughtException', e => {
  console.log('shutting down,', e.message);
  process.exitCode = 3;
});
process.on('exit', c => console.log('exit code', c));

(async function main() {
  await null;
  throw { code: 'E_CONFIG', keys: ['HOST', 'PORT'] };
})();
