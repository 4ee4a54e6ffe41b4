"use strict";
var __awaiter = function (self, args, P, body) {
  function adopt(v) { return v instanceof P ? v : new P(function (r) { r(v); }); }
  return new (P || (P = Promise))(function (resolve, reject) {
    function ok(v) { try { step(body.next(v)); } catch (e) { reject(e); } }
    function bad(v) { try { step(body["throw"](v)); } catch (e) { reject(e); } }
    function step(r) { r.done ? resolve(r.value) : adopt(r.value).then(ok, bad); }
    step((body = body.apply(self, args || [])).next());
  });
};
async function native() {
  for (const v of [1, Promise.resolve(2), { then(r) { r(3); } }]) console.log('native', await v);
}
function compiled() {
  return __awaiter(this, void 0, void 0, function* () {
    for (const v of [1, Promise.resolve(2), { then(r) { r(3); } }]) console.log('compiled', yield v);
    leaked = true;
  });
}
native().then(() => console.log('native end'));
compiled().catch(e => console.log(e.message));
