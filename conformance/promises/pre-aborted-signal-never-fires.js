const signal = AbortSignal.abort('too late');
signal.addEventListener('abort', () => console.log('listener'));

const naive = s => new Promise((ok, no) => {
  s.addEventListener('abort', () => no(s.reason));
  setTimeout(ok, 10, 'naive finished anyway');
});
const careful = async s => { s.throwIfAborted(); return naive(s); };

naive(signal).then(console.log);
careful(signal).catch(r => console.log('careful:', r instanceof Error ? r.message : r));
careful(new AbortController()).catch(e => console.log('passed the controller:', e.message));
