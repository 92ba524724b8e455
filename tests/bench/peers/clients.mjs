// What the two peers' clients share.

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Calls `act` 30 times a second on average, which setInterval's whole milliseconds would not.
// It is told to turn about twice a second, as `gobblenet-bot --skill wander` does.
export function play(act) {
  const period = 1000 / 30;
  let due = performance.now() + Math.random() * period;
  let untilTurn = 0;
  const run = () => {
    const turns = untilTurn-- <= 0;
    if (turns) untilTurn = 10 + Math.random() * 20;
    act(turns);
    due = Math.max(due + period, performance.now() - 100);
    setTimeout(run, Math.max(1, due - performance.now()));
  };
  setTimeout(run, due - performance.now());
}

// Joins the clients one by one and says "ready". On SIGTERM it prints each counter's rate for one client.
export async function runClients(join, counters) {
  const count = Number(process.argv[2]);
  setTimeout(() => process.exit(1), 120000);
  for (let number = 0; number < count; number++) await join(number);
  for (const name of Object.keys(counters)) counters[name] = 0;
  const start = performance.now();
  process.on('SIGTERM', () => {
    const clientSeconds = (count * (performance.now() - start)) / 1000;
    const rates = Object.entries(counters).map(([name, total]) => [name, total / clientSeconds]);
    console.log(JSON.stringify(Object.fromEntries(rates)));
    process.exit(0);
  });
  console.log('ready');
}

export function fail(reason) {
  console.error(`a client was dropped: ${reason}`);
  process.exit(1);
}
