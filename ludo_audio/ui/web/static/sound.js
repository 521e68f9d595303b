// The music and the effects. The server says which file, how loud, and how much for each ear.

const STALE = 2; // seconds; a sound that took longer to load would be taken for a later event's
const FADE = 0.15;

/** @type {AudioContext | null} */
let context = null;
/** @type {Levels | null} */
let levels = null;
/** @type {{ file: string, volume: GainNode, source: AudioBufferSourceNode } | null} */
let music = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const loaded = new Map();

// A browser starts audio only inside a tap or a key, and a phone stops it again when it is locked.
export function wake() {
  if (!window.AudioContext) return;
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  followLevels();
}

/** @param {Levels} wanted */
export function setLevels(wanted) {
  levels = wanted;
  followLevels();
}

function stopMusic() {
  if (!context || !music) return;
  music.volume.gain.setTargetAtTime(0, context.currentTime, FADE);
  music.source.stop(context.currentTime + 6 * FADE);
  music = null;
}

function followLevels() {
  const audio = context;
  if (!audio || !levels) return;
  const { file, gain } = levels.music;
  if (!gain || music?.file !== file) stopMusic();
  if (gain && !music) {
    const source = new AudioBufferSourceNode(audio, { loop: true });
    music = { file, source, volume: new GainNode(audio, { gain: 0 }) };
    source.connect(music.volume).connect(audio.destination);
    source.start();
    load(audio, file).then((buffer) => {
      source.buffer = buffer;
    });
  }
  music?.volume.gain.setTargetAtTime(gain, audio.currentTime, FADE);
}

/** @param {Effect[]} series */
export async function play(series) {
  const audio = context;
  if (!audio || !levels || audio.state === "closed") return;
  const asked = performance.now();
  const buffers = await Promise.all(series.map(({ file }) => load(audio, file)));
  if (performance.now() - asked > STALE * 1000 || audio.state !== "running") return;
  let at = audio.currentTime;
  for (const [index, { ears }] of series.entries()) {
    const buffer = buffers[index];
    if (!buffer) continue;
    const source = new AudioBufferSourceNode(audio, { buffer });
    const both = new ChannelMergerNode(audio, { numberOfInputs: 2 });
    for (const [ear, share] of ears.entries()) {
      source.connect(new GainNode(audio, { gain: share * levels.effects })).connect(both, 0, ear);
    }
    both.connect(audio.destination);
    source.start(at);
    at += Math.min(buffer.duration, levels.step);
  }
}

/**
 * @param {AudioContext} audio
 * @param {string} file
 */
function load(audio, file) {
  /** @param {string} name */
  const decode = async (name) => audio.decodeAudioData(await (await fetch(`/page/sounds/${name}`)).arrayBuffer());
  const forget = () => {
    loaded.delete(file);
    return null;
  };
  const loading =
    loaded.get(file) ??
    decode(file)
      .catch(() => decode(`${file}.mp3`))
      .catch(forget);
  loaded.set(file, loading);
  return loading;
}
