// Plays whispers one after another. A browser allows no sound until the child has tapped.

const RATE = 22050;
const GREETING_HERTZ = [523, 659, 784];
const NOTE_SECONDS = 0.12;

export class Earphones {
  constructor(changed) {
    this.changed = changed;
    this.wanted = false;
    this.context = null;
    this.playing = new Set();
    this.freeAt = 0;
    // A tablet that has slept keeps its sound off until the next tap.
    addEventListener("click", () => this.wanted && this.context.resume());
  }

  get work() {
    return this.wanted && this.context.state === "running";
  }

  /** To be called in a tap. Three notes tell the child that the earphones are in. */
  want(wanted) {
    this.wanted = wanted;
    this.hush();
    if (wanted) {
      // Otherwise an iPad in silent mode plays nothing.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      const Context = window.AudioContext || window.webkitAudioContext;
      if (!this.context) this.context = Object.assign(new Context(), { onstatechange: this.changed });
      this.context.resume();
      for (const hertz of GREETING_HERTZ) this.play(note(hertz));
    }
    this.changed();
  }

  whisper(bytes) {
    if (this.work) this.play(Float32Array.from(new Int16Array(bytes), (sample) => sample / 32768));
  }

  play(samples) {
    const { context } = this;
    const source = context.createBufferSource();
    const buffer = context.createBuffer(1, samples.length, RATE);
    buffer.getChannelData(0).set(samples);
    source.buffer = buffer;
    source.connect(context.destination);
    source.onended = () => this.playing.delete(source);
    const start = Math.max(context.currentTime, this.freeAt);
    source.start(start);
    this.freeAt = start + buffer.duration;
    this.playing.add(source);
  }

  hush() {
    for (const source of this.playing) source.stop();
    this.playing.clear();
    this.freeAt = 0;
  }
}

function note(hertz) {
  const length = Math.round(RATE * NOTE_SECONDS);
  const fading = (at) => 0.2 * Math.sin((Math.PI * at) / length);
  return Float32Array.from({ length }, (_, at) => fading(at) * Math.sin((2 * Math.PI * hertz * at) / RATE));
}
