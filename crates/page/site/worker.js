// Runs the coach off the page's thread, a slice at a time, so that a new question is heard at once.
// A message is [lane, id, question], or [lane] to withdraw one. The lowest lane goes first.

const release = "?v=__STAMP__";
const SIGN_OF_LIFE_MILLIS = 2000;

/** @type {({ id: number, text: string } | undefined)[]} */
const questions = [];
/** @type {{ work(question: string): string | undefined } | undefined} */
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

turns.port1.onmessage = () => {
  isScheduled = false;
  const lane = questions.findIndex(Boolean);
  const question = questions[lane];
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
  questions[lane] = text && { id, text };
  schedule();
});

/** Each failure says what the player needs to know, as a clause. */
async function load() {
  if (location.search !== release) throw new Error("Thieves has been updated, so the page needs reloading");
  const [module, code] = await Promise.all([import(`./coach.js${release}`), fetch(`coach.wasm${release}`, { integrity: "__HASH coach.wasm__" })]).catch(() => {
    throw new Error("it could not be fetched");
  });
  const { memory } = await module.default({ module_or_path: code });
  // For the benchmark, which has no other way to see it.
  Object.assign(self, { memory });
  coach = new module.Coach();
  schedule();
}

load().catch(reportError);

export {};
