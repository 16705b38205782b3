// A card's sound: recorded here by the adult, or chosen as a file such as a phone's voice memo.
//
// The browser decodes it, since it knows AAC and the game does not. It is then put in the form's
// file field as a plain WAV file, which has none of the memo's metadata.

const RATE = 22050;
const LONGEST_SECONDS = 15;

let recorder = null;

const part = (name) => document.getElementById(name);

function tell(news) {
  part("recording-news").textContent = news ? part("recording-news").dataset[news] : "";
}

/** A mono, 16-bit WAV file with the start of a sound. */
function wave(sound) {
  const length = Math.min(sound.length, LONGEST_SECONDS * RATE);
  const channels = Array.from({ length: sound.numberOfChannels }, (_, n) => sound.getChannelData(n));
  const samples = new Int16Array(length).map((_, place) => {
    const mean = channels.reduce((sum, channel) => sum + channel[place], 0) / channels.length;
    return 32767 * Math.max(-1, Math.min(1, mean));
  });
  const numbers = (...values) => new Uint32Array(values);
  const shorts = (...values) => new Uint16Array(values);
  const format = [numbers(16), shorts(1, 1), numbers(RATE, 2 * RATE), shorts(2, 16)];
  const data = ["data", numbers(samples.byteLength), samples];
  const parts = ["RIFF", numbers(36 + samples.byteLength), "WAVEfmt ", ...format, ...data];
  return new File(parts, "sound.wav", { type: "audio/wav" });
}

/** Put a sound in the form. One that the browser cannot decode is left for the game to judge. */
async function take(blob) {
  const field = document.querySelector("[name=sound_file]");
  const player = part("recording");
  field.form.classList.add("busy");
  try {
    const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
    const chosen = new DataTransfer();
    chosen.items.add(wave(sound));
    field.files = chosen.files;
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(field.files[0]);
    player.hidden = false;
    tell("ready");
  } catch {
    player.hidden = true;
    tell(blob instanceof File ? "" : "nothing");
  }
  field.form.classList.remove("busy");
}

async function record(button) {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const pieces = [];
  recorder = new MediaRecorder(microphone);
  const timer = setTimeout(() => recorder.stop(), LONGEST_SECONDS * 1000);
  recorder.ondataavailable = ({ data }) => pieces.push(data);
  recorder.onstop = () => {
    clearTimeout(timer);
    for (const track of microphone.getTracks()) track.stop();
    button.textContent = button.dataset.start;
    recorder = null;
    take(new Blob(pieces));
  };
  recorder.start();
  // The form is not sent while it is busy, so the card cannot be saved without its sound.
  button.form.classList.add("busy");
  button.textContent = button.dataset.stop;
  // Nothing is announced now, since a screen reader's voice would be recorded.
  tell("");
}

let asking = false;

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "record" || asking) return;
  if (recorder) return recorder.stop();
  asking = true;
  await record(target).catch(() => tell("refused"));
  asking = false;
});

document.addEventListener("change", ({ target }) => {
  if (target.name === "sound_file" && target.files.length) take(target.files[0]);
});
