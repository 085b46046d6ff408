// Questions put straight to the page's worker, as the page puts them.

/** Runs in the page. Returns each answer with its milliseconds. */
export async function askWorker(questions) {
  const worker = (window.askedWorker ??= new Worker(document.querySelector("meta[name=worker]").content, { type: "module" }));
  const answers = [];
  for (const question of questions) {
    const began = performance.now();
    worker.postMessage([1, 1, JSON.stringify(question)]);
    const answer = await new Promise((done, fail) => {
      worker.onmessage = ({ data }) => data.length && done(JSON.parse(data[1]));
      worker.onerror = (event) => fail(new Error(event.message));
    });
    answers.push({ answer, millis: performance.now() - began });
  }
  return answers;
}

/** An answer to `Verdict` or `Line`, as a survey's row has it. */
export const asRow = (answer) => ({ verdict: answer.Winnable ? "winnable" : { Lost: "unwinnable", NotKnown: "unknown" }[answer], moves: answer.Winnable ?? [] });

/** The worker's cap on a search, and the 6 MiB that the command keeps for itself. */
export const sameMemory = ["--memory", "134MiB"];
