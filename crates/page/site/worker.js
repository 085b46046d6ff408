// Runs the coach off the page's thread, a slice at a time, so that a new question is heard at once.
// A message is [lane, id, question], or [lane] to withdraw one. The lowest lane goes first.

const release = "?v=__STAMP__";
const SIGN_OF_LIFE_MILLIS = 2000;
// Each is a file's name and its hash.
const networks = Object.fromEntries("__NETWORKS__".split(" ").map((file) => file.split(":")));

/** @type {({ id: number, text: string, hasNetworks: boolean } | undefined)[]} */
const questions = [];
/** @type {{ missing(question: string): string, supply(name: string, bytes: Uint8Array): void, work(question: string): Uint8Array | undefined } | undefined} */
let coach;
let isScheduled = false;
let lastHeard = 0;

// Unlike a timer, a channel is neither slowed down nor made to wait.
const turns = new MessageChannel();

function schedule() {
  if (isScheduled || !coach || !questions.some(Boolean)) return;
  isScheduled = true;
  turns.port2.postMessage(null);
}

/**
 * Fetches a network for the coach, and keeps it beside the service worker's files. That may not be
 * running yet.
 * @param {string} name
 */
async function supply(name) {
  const address = `${name}.net${release}`;
  const response = await fetch(address, { integrity: networks[`${name}.net`] }).catch(() => {
    throw new Error("offline");
  });
  const copy = response.clone();
  self.caches?.open(`thieves ${new URL("./", location.href)} __STAMP__`).then((cache) => cache.put(address, copy)).catch(() => {});
  coach?.supply(name, new Uint8Array(await response.arrayBuffer()));
}

turns.port1.onmessage = () => {
  const lane = questions.findIndex(Boolean);
  const question = questions[lane];
  if (coach && question && !question.hasNetworks) {
    question.hasNetworks = true;
    const missing = coach.missing(question.text).match(/\S+/g) ?? [];
    Promise.all(missing.map(supply)).then(() => turns.port2.postMessage(null), reportError);
    return;
  }
  isScheduled = false;
  const answer = question && coach?.work(question.text);
  if (question && answer !== undefined) {
    questions[lane] = undefined;
    postMessage([question.id, answer]);
  } else if (performance.now() > lastHeard + SIGN_OF_LIFE_MILLIS) {
    lastHeard = performance.now();
    postMessage([]);
  }
  schedule();
};

addEventListener("message", ({ data: [lane, id, text] }) => {
  questions[lane] = text && { id, text, hasNetworks: false };
  schedule();
});

/** Each failure is a case of the message `worker_fault`. */
async function load() {
  if (location.search !== release) throw new Error("updated");
  const [module, code] = await Promise.all([import(`./coach.js${release}`), fetch(`coach.wasm${release}`, { integrity: "__HASH coach.wasm__" })]).catch(() => {
    throw new Error("unfetched");
  });
  const { memory } = await module.default({ module_or_path: code });
  // For the benchmark, which has no other way to see it.
  Object.assign(self, { memory });
  coach = new module.Coach();
  schedule();
}

load().catch(reportError);

export {};
