const VOLUME = 0.2;
const FADE_SECONDS = 0.002; // against clicks
const REST_MS = 1500; // a running context keeps the processor busy, even in silence

/** Silent until the first touch or key, as browsers demand. */
export class Speaker {
  private audio: { context: AudioContext; wave: OscillatorNode; gain: GainNode } | undefined;
  private resting = 0;

  allow(): void {
    if (!this.audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const gain = new GainNode(context, { gain: 0 });
      wave.connect(gain).connect(context.destination);
      wave.start();
      this.audio = { context, wave, gain };
    }
    this.stayOn();
  }

  play(hertz: number, loudness: number): void {
    if (!this.audio) return;
    const { context, wave, gain } = this.audio;
    if (hertz) {
      wave.frequency.value = hertz;
      this.stayOn();
    }
    gain.gain.setTargetAtTime(loudness * VOLUME, context.currentTime, FADE_SECONDS);
  }

  private stayOn(): void {
    const context = this.audio?.context;
    if (context?.state !== "running") void context?.resume();
    clearTimeout(this.resting);
    this.resting = setTimeout(() => context?.suspend(), REST_MS);
  }
}
