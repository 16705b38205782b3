## Fetching

models-waiting = Another copy of the game is fetching { $model }. Waiting for it.
models-downloading = Downloading { $model }, { $megabytes } MB. This happens only once.
models-busy = The server is busy, and has asked for a pause. The download of { $model } will go on by itself.
models-percent = { $percent } percent.
models-preparing = Preparing { $model }.
models-ready = { $model } is ready.

## What can go wrong

models-unknown = No model is called { $model }. The models are: { $known }.
models-unreachable = Could not reach { $place } to download { $file }. Check the internet connection, or bring the model from another computer with: voicegame models import
models-certificate = The certificate of { $place } was not accepted, so { $file } was not downloaded. Check the computer's date. On a school network, have the network's certificate installed in the system, or set REQUESTS_CA_BUNDLE to it.
models-proxy = The network's proxy did not let { $file } come from { $place }. Ask whoever runs the network, or set HTTPS_PROXY to http://name:password@proxy:port. You can also bring the model from another computer with: voicegame models import
models-refused = { $place } did not send { $file }: it answered with error { $status }. Try again later, or bring the model from another computer with: voicegame models import
models-cut = The download of { $file } from { $place } was cut off. Try again: the download will go on from where it stopped.
models-stalled = { $place } stopped sending { $file }. Try again: the download will go on from where it stopped.
models-wrong-checksum = { $file } from { $place } is not the expected file: its checksum is wrong. Nothing was installed.
models-file-missing = { $file } is missing from { $place }. Nothing was installed.
models-disk-full = The disk is too full for { $model }. Free { $megabytes } MB for { $folder }, or set VOICEGAME_MODELS to a folder on another disk.
models-disk-error = Could not change { $model } in { $folder }: { $cause }. You can set VOICEGAME_MODELS to another folder.
models-zip-too-big = { $file } holds far more than a model for this game. Nothing was installed.
models-zip-damaged = { $file } is not a zip file, or it is damaged. Nothing was installed.
models-vosk-no-grammar = { $model } is one of the big Vosk models, which cannot listen for the game's phrases. Use a small one.
models-vosk-unusable = Vosk could not use the files given for { $model } ({ $cause }). Nothing was installed.
models-no-such-path = There is no file or folder at { $path }.
models-unreadable = Could not read { $path }: { $cause }.
models-nothing-to-import = No known model was found in { $path }. For a Vosk model of your own, add --as and the name of the model that it replaces.

## The models command

models-folder = Models are kept in { $folder }.
models-entry = { $model }: { $state }. { $purpose } Download of { $megabytes } MB. Licence { $licence }. By { $credit }.
models-state-installed = installed
models-state-absent = not installed
models-state-damaged = damaged
models-state-unchecked = present, to be checked on first use
models-purpose-whisper = Listens in every language.
models-purpose-vosk = Listens in one language ({ $language }), on small computers too.
models-purpose-piper = A natural voice ({ $language }).
models-installed = { $model } is installed in { $folder }.
models-intact = { $model } is intact.
models-damaged = { $model } is damaged: { $file } is not as it was installed. To mend it, run: voicegame models fetch { $model }
models-absent = { $model } is not installed.
models-none = No model is installed. To get one, run: voicegame models fetch
models-removed = { $model } was removed.

## Engines

engine-falling-back = { $failed } is not available, so the game will try { $engine }.
runtime-missing = Whisper and the natural voice are not installed, because their library, onnxruntime, is missing from this Python ({ $python }). Install Python 3.13 from python.org, then start voicegame with its starter, which installs them.
runtime-old-visual-cpp = Whisper and the natural voice need a newer Microsoft Visual C++ runtime. Download it from https://aka.ms/vs/17/release/vc_redist.x64.exe and open that file, then start voicegame again.
engine-no-model = { $engine } has no model for this language.
engine-library = { $engine } could not start on this computer: { $cause }. For help, run: voicegame doctor
engine-unknown-words = { $engine } does not know these names, so it will not hear them: { $words }. Give each another name or an alias, or use --engine whisper. They can still be chosen with the keys.

## The natural voice

voice-natural-missing = The natural voice has not been downloaded, so the computer's own voice speaks. To get it, run: voicegame models fetch { $model }
voice-natural-no-library = The natural voice is not installed with this Python, so the computer's own voice speaks. Install the game with Python 3.13 to have it.
voice-natural-failed = The natural voice has failed ({ $reason }). The computer's own voice says what it cannot.
voice-by-ear = By the recogniser's ear, this voice is clear: { $percent } percent of its words were heard right, and { $right } of { $letters } letters.
voice-by-ear-unclear = By the recogniser's ear, this voice is hard to follow: { $percent } percent of its words were heard right, and { $right } of { $letters } letters. Listen to it yourself, and try another if there is one.
