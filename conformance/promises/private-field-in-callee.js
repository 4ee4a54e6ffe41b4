class Log {
  #lines = [];
  attempts = [() => this.#lines.add(), () => this.#lines(), () => this?.#lines.add()];
}
for (const attempt of new Log().attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
