// For src/browser/sound.rs.

/** Pitches in Hz, played one after the other. */
const TUNES = { right: [523, 784], wrong: [262], finish: [523, 659, 784, 1047] };
const BEAT_S = 0.13;
const FADE_S = 0.45;
const LOUDNESS = 0.1;
const SPEECH_RATE = 0.9;

let audio: AudioContext | undefined;
let said: string | undefined;

export const synthesiser = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Apple's, which are for fun or have a poor sound. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b|eloquence/;

/** The other countries with a voice in our languages have their first two letters. */
const IRREGULAR: Record<string, string> = { CHN: "CN", MEX: "MX", PRT: "PT", AUT: "AT", IRL: "IE", TWN: "TW" };

/** Android writes `pt_BR`, and Firefox there `eng-US-f000` or `deu-DEU`. Intl knows the three-letter codes. */
function localeOf(tag: string): Intl.Locale | undefined {
  const [language = "", ...rest] = tag.split(/[-_#]+/);
  const code = rest.find((part) => /^([a-z]{2,3}|\d{3})$/i.test(part))?.toUpperCase();
  const region = code && (IRREGULAR[code] ?? code.replace(/^([A-Z]{2}).$/, "$1"));
  try {
    return new Intl.Locale(language, { region });
  } catch {
    return undefined;
  }
}

/** Any voice but a local one sends the text to a server. `default` counts last, since Safari gives it to all. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const own = localeOf(language)?.maximize();
  const wanted = [document.documentElement.lang, ...navigator.languages].map(localeOf);
  const regions = [...wanted, own].flatMap((it) => (it?.language === own?.language && it?.region) || []);
  const faults = ({ name, voiceURI, lang, default: isDefault }: SpeechSynthesisVoice): number => {
    const rank = [...regions, localeOf(lang)?.region].indexOf(localeOf(lang)?.region);
    return 100 * Number(NOVELTY.test(name) || NOVELTY.test(voiceURI)) + 2 * rank + Number(!isDefault);
  };
  const all = synthesiser()?.getVoices() ?? [];
  const voices = all.filter((voice) => voice.localService && localeOf(voice.lang)?.language === own?.language);
  return voices.sort((one, other) => faults(one) - faults(other))[0];
}

export const hasVoice = (language: string): boolean => voiceFor(language) !== undefined;

export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  said = text;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: SPEECH_RATE }),
  );
}

export function hush(text: string): void {
  if (said !== text) return;
  said = undefined;
  speechSynthesis.cancel();
}

export function chime(tune: keyof typeof TUNES): void {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [beat, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + beat * BEAT_S;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + FADE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_S);
  }
}
