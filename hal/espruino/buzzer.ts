import { Note, type Sound } from "../sound";
import { Unwired } from "../wiring";

/** A piezo on one pin. PWM holds each note, so the interpreter only starts it. */
export function createBuzzer(pin: number): Sound {
  const pwm = { freq: 0 };
  let tune = "";
  let played = 0;
  let sounding = false;

  const nextNote = () => {
    sounding = played < tune.length;
    if (sounding) {
      pwm.freq = 440 * Math.pow(2, (tune.charCodeAt(played) - Note.Concert) / 12);
      played++;
      analogWrite(pin, 0.5, pwm);
      setTimeout(nextNote, Note.Ms);
    } else digitalWrite(pin, 0);
  };

  return {
    isSilent: pin === Unwired.Pin,
    play(notes) {
      if (pin !== Unwired.Pin) {
        tune = notes;
        played = 0;
        // The first note too waits for its own turn of the event loop, behind the step.
        if (!sounding) setTimeout(nextNote, 0);
        sounding = true;
      }
    },
  };
}
