import { speaker } from "../shared/words";
import words from "../words/quiz.json";

/** Only a voice of this device: any other would send the text to a server. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(language));
}

/** Returns whether there was a voice to say it. */
export function readAloud(text: string, language: string): boolean {
  const voice = localVoice(language);
  if (!voice) return false;
  const say = speaker(words, () => language);
  const signs = [say("spoken-times"), say("spoken-equals"), say("spoken-minus")];
  const utterance = new SpeechSynthesisUtterance(
    text.replace(/[×=−]/g, (sign) => ` ${signs["×=−".indexOf(sign)]} `),
  );
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

/** Browsers load their voices only once asked. */
export const wakeVoices = (): void => void window.speechSynthesis?.getVoices();
