for (const attempt of [() => { const { a } = null; }, () => { const { x = 1 } = null; }, () => { const [a, b] = {}; }]) {
  Promise.resolve().then(attempt).catch(error => console.log(String(error)));
}
