// The piezo: one square wave, whose pitch the firmware sets.

const VOLUME = 0.07;
const LEAD_S = 0.05; // notes are played this late, so that the network does not spoil the rhythm
const LONGEST_NOTE_S = 3; // in case the note's end never arrives
// Above this a piezo is at its loudest and a loudspeaker is painful, so notes drop three octaves.
const SHRILL_HZ = 3500;

export class Piezo {
  // Made now, since it takes several frames, which the first press cannot spare.
  #audio = new AudioContext();
  #wave = new OscillatorNode(this.#audio, { type: "square" });
  #gate = new GainNode(this.#audio, { gain: 0 });
  #offsetS = 0;
  #lastNumber = Infinity;
  #isMuted = false;

  constructor() {
    this.#wave.connect(this.#gate).connect(this.#audio.destination);
    this.#wave.start();
  }

  get isMuted() {
    return this.#isMuted;
  }

  // An iPhone's silent switch mutes all but "playback", which also stops its owner's music.
  // So the page's own Sound switch decides.
  setMuted(isMuted) {
    this.#isMuted = isMuted;
    if (navigator.audioSession) navigator.audioSession.type = isMuted ? "ambient" : "playback";
    this.silence();
  }

  // Browsers allow sound only once the page has been touched.
  unlock() {
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  // `tones` are the latest few, as [number, ms, hertz]. Those from before we connected are skipped.
  play(tones) {
    const fresh = tones.filter(([number]) => number > this.#lastNumber);
    this.#lastNumber = tones.at(-1)?.[0] ?? 0;
    if (this.#isMuted || this.#audio.state !== "running") return;
    for (const [, atMs, hertz] of fresh) this.#schedule(atMs / 1000, hertz);
  }

  silence() {
    this.#gate.gain.cancelScheduledValues(0).setValueAtTime(0, this.#audio.currentTime);
  }

  disconnect() {
    this.silence();
    this.#lastNumber = Infinity;
  }

  #schedule(sentS, hertz) {
    const now = this.#audio.currentTime;
    const waitS = sentS + this.#offsetS - now;
    if (waitS < 0 || waitS > 5 * LEAD_S) this.#offsetS = now + LEAD_S - sentS;
    const at = sentS + this.#offsetS;
    if (hertz) this.#wave.frequency.setValueAtTime(hertz > SHRILL_HZ ? hertz / 8 : hertz, at);
    this.#gate.gain
      .cancelScheduledValues(at)
      .setValueAtTime(hertz ? VOLUME : 0, at)
      .setValueAtTime(0, at + LONGEST_NOTE_S);
  }
}
