"use strict";
var __awaiter = (this && this.__awaiter) || function (self, args, P, body) {
  const adopt = v => (v instanceof P ? v : new P(r => r(v)));
  return new (P || (P = Promise))(function (resolve, reject) {
    const resume = how => v => { try { step(body[how](v)); } catch (e) { reject(e); } };
    function step(r) { r.done ? resolve(r.value) : adopt(r.value).then(resume('next'), resume('throw')); }
    step((body = body.apply(self, args || [])).next());
  });
};
function compiled(n) {
  return __awaiter(this, arguments, void 0, function* () {
    console.log('compiled start', arguments.length);
    try { yield Promise.reject(n); } catch (e) { console.log('compiled caught', e); } finally { yield 0; }
    return 'compiled end';
  });
}
async function native(n) {
  console.log('native start', arguments.length);
  try { await Promise.reject(n); } catch (e) { console.log('native caught', e); } finally { await 0; }
  return 'native end';
}
native(1).then(console.log);
compiled(2, 3).then(console.log);
