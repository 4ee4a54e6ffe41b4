class AppError extends Error {
  constructor(msg, extra) { super(msg); this.name = new.target.name; Object.assign(this, extra); }
  toJSON() { return { name: this.name, message: this.message, status: this.status }; }
}
class NotFound extends AppError { constructor(what) { super(`${what} not found`, { status: 404 }); } }

const repo = async id => { if (id === 1) return { id }; if (id === 2) throw new NotFound('post'); return id.slug.trim(); };
const wrap = handler => (req, next) => Promise.resolve(handler(req)).catch(next);
const route = wrap(async ({ id }) => console.log(200, await repo(id)));

for (const id of [3, 2, 1]) {
  route({ id }, err => err instanceof AppError
    ? console.log(err.status, JSON.stringify(err))
    : console.log(500, JSON.stringify(err), err.message));
}
