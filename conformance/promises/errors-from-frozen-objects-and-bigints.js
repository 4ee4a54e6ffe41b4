// Not on: node8
'use strict';
class Point { constructor() { this.x = 1; } }
const state = Object.freeze({ likes: 1 }), point = Object.freeze(new Point()), list = Object.freeze([1, 2]);
const attempts = [() => state.likes++, () => { point.x = 2; }, () => list.push(3), () => 1n + 1, () => 2 * 1n, () => +1n, () => Math.abs(1n)];
for (const attempt of attempts) Promise.resolve().then(attempt).catch(error => console.log(String(error)));
