let chain = Promise.resolve();
for (let i = 1; i < 15; i++) chain = chain.then(() => console.log(i));
await 0;
throw new Error('after an await');
