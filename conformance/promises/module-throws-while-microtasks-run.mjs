let chain = Promise.resolve();
for (let i = 1; i < 15; i++) chain = chain.then(() => console.log(i));
throw new Error('at once');
