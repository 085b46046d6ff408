// Questions put straight to the page's worker, as the page puts them.

/** Runs in the page. Returns each answer's bytes with its milliseconds. */
export async function askWorker(questions) {
  const worker = (window.askedWorker ??= new Worker(document.querySelector("meta[name=worker]").content, { type: "module" }));
  const answers = [];
  for (const question of questions) {
    const began = performance.now();
    worker.postMessage([1, 1, JSON.stringify(question)]);
    const answer = await new Promise((done, fail) => {
      worker.onmessage = ({ data }) => data.length && done([...data[1]]);
      worker.onerror = (event) => fail(new Error(event.message));
    });
    answers.push({ answer, millis: performance.now() - began });
  }
  return answers;
}

/** The variants of `Answer`, in the order by which they are packed. */
export const answerKinds = ["Plans", "Ruling", "Ready", "Review", "LosingMove", "Debrief", "Par", "Winnable", "Lost", "NotKnown", "Narrowed"];

/** Reads an answer to `Verdict` or `Line` as a survey's row has it, and one to `Par` as its number of moves. */
export function unpacked([kind, ...bytes]) {
  const number = () => (bytes[0] < 128 ? bytes.shift() : bytes.shift() - 128 + 128 * number());
  if (answerKinds[kind] === "Par") return [number(), number(), number()][2];
  const moves = bytes.length ? Array.from({ length: number() }, () => String.fromCharCode(...bytes.splice(0, number()))) : [];
  return { verdict: { Winnable: "winnable", Lost: "unwinnable", NotKnown: "unknown" }[answerKinds[kind]], moves };
}

/** The worker's cap on a search, and the 6 MiB that the command keeps for itself. */
export const sameMemory = ["--memory", "134MiB"];
