import { element } from "./dom";

/** The buzzer. No audio is set up until the box is ticked. Returns the way to set its pitch; 0 is silence. */
export function createSpeaker() {
  const box = element<HTMLInputElement>("sound");
  let voice: { pitch: AudioParam; volume: AudioParam } | undefined;

  box.addEventListener("change", () => {
    if (!voice) {
      const audio = new AudioContext();
      const oscillator = new OscillatorNode(audio, { type: "square" });
      const gain = new GainNode(audio, { gain: 0 });
      oscillator.connect(gain).connect(audio.destination);
      oscillator.start();
      voice = { pitch: oscillator.frequency, volume: gain.gain };
    }
    voice.volume.value = 0;
  });

  return (hertz: number) => {
    if (!voice) return;
    if (hertz) voice.pitch.value = hertz;
    voice.volume.value = hertz && box.checked ? 0.04 : 0;
  };
}
