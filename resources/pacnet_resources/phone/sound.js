// The desktop's sounds. None is fetched until the player turns sound on, and none plays before a tap.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const loaded = new Map();
const TOO_LATE_MS = 700;

/** Call this during a tap. */
export function wakeSpeaker() {
  speaker ??= new AudioContext();
  speaker.resume().catch(() => {});
}

/** @param {string} name */
export async function play(name) {
  const [output, asked] = [speaker, performance.now()];
  if (output?.state !== "running") return;
  const load = async () => output.decodeAudioData(await (await fetch(`sounds/${name}.wav`)).arrayBuffer());
  const buffer = loaded.get(name) ?? load();
  loaded.set(name, buffer);
  try {
    const source = new AudioBufferSourceNode(output, { buffer: await buffer });
    source.connect(output.destination);
    if (performance.now() - asked < TOO_LATE_MS) source.start();
  } catch {
    loaded.delete(name);
  }
}
