var __awaiter = function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
async function native() {
    for (const n of [1, 2]) console.log("native", await Promise.resolve(n));
}
function compiled() {
    return __awaiter(this, void 0, void 0, function* () {
        for (const n of [1, 2]) console.log("compiled", yield Promise.resolve(n));
    });
}
native().then(() => console.log("native done"));
compiled().then(() => console.log("compiled done"));
