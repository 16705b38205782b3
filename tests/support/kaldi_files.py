"""Writes a word list and a small network as the files of a Vosk model."""

import math
import struct

MEL_BINS = 24
HIGHEST_HZ = 7000
OFFSETS = (-9, -6, -4, -2, 0, 2, 4, 6, 9)
SILENCE_PHONE, GARBAGE_PHONE = 1, 2

_HALF = math.log(2)


def write_model(folder, lexicon, layers):
    """Lexicon: word to lists of phone numbers. Layers: (weights, biases), outputs by inputs."""
    words = ["<eps>", *lexicon]
    files = {
        "am/final.mdl": (_transitions(len(layers[-1][1])) + _network(layers)).encode(),
        "graph/HCLr.fst": fst(_word_loop(lexicon)),
        # As in the published models, the words are listed in this file alone.
        "graph/Gr.fst": fst(
            [[(n, n, math.log(len(words)), 0) for n in range(1, len(words))]], words
        ),
        "graph/disambig_tid.int": b"",
        "conf/fbank.conf": _options(
            sample_frequency=16000, num_mel_bins=MEL_BINS, high_freq=HIGHEST_HZ, dither=0
        ),
        "conf/model.conf": _options(
            frame_subsampling_factor=3,
            acoustic_scale=1,
            # As in the published small models, which prune most rivals.
            beam=10,
            lattice_beam=2,
            max_active=3000,
            **{"endpoint.silence_phones": SILENCE_PHONE},
        ),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _options(**options):
    return "".join(f"--{k.replace('_', '-')}={v}\n" for k, v in options.items()).encode()


def _transitions(count):
    """One state a phone: phone p stays with transition 2p-1 and moves on with 2p."""
    phones = range(1, count + 1)
    return (
        f"<TransitionModel> <Topology> <TopologyEntry> <ForPhones> {' '.join(map(str, phones))} "
        "</ForPhones> <State> 0 <PdfClass> 0 <Transition> 0 0.5 <Transition> 1 0.5 </State> "
        "<State> 1 </State> </TopologyEntry> </Topology>\n"
        f"<Triples> {count} {' '.join(f'{p} 0 {p - 1}' for p in phones)} </Triples>\n"
        f"<LogProbs> [ 0 {_numbers([-_HALF] * 2 * count)} ] </LogProbs> </TransitionModel>\n"
    )


def _network(layers):
    components = []
    for weights, biases in layers:
        rows = "\n".join(map(_numbers, weights))
        affine = f"<LinearParams> [\n{rows} ]\n<BiasParams> [ {_numbers(biases)} ]\n"
        plain = f"<Dim> {len(biases)} <ValueAvg> [ ] <DerivAvg> [ ] <Count> 0 "
        is_last = biases is layers[-1][1]
        components += [
            ("FixedAffine", affine),
            ("LogSoftmax" if is_last else "RectifiedLinear", plain),
        ]
    spliced = f"Append({', '.join(f'Offset(input, {offset})' for offset in OFFSETS)})"
    inputs = [spliced, *(f"c{n}" for n in range(len(components)))]
    lines = [
        "<Nnet3> ",
        f"input-node name=input dim={MEL_BINS}",
        *(f"component-node name=c{n} component=c{n} input={i}" for n, i in enumerate(inputs[:-1])),
        f"output-node name=output input={inputs[-1]}",
        "",
        f"<NumComponents> {len(components)}",
        *(
            f"<ComponentName> c{n} <{kind}Component> {body}</{kind}Component>"
            for n, (kind, body) in enumerate(components)
        ),
        f"</Nnet3> <LeftContext> {-OFFSETS[0]} <RightContext> {OFFSETS[-1]} <Priors> [ ]\n",
    ]
    return "\n".join(lines)


def _numbers(values):
    return " ".join(f"{value:.5g}" for value in values)


def _word_loop(lexicon):
    """Arcs by state, as (transition, word, cost, next state). Every word returns to state 0."""
    states = [[]]
    entries = [(0, [SILENCE_PHONE])]
    entries += [(n, phones) for n, ways in enumerate(lexicon.values(), 1) for phones in ways]
    for word, phones in entries:
        last = 0
        for phone in phones:
            state = len(states)
            states[last].append((2 * phone, 0 if last else word, 0.0, state))
            states.append([(2 * phone - 1, 0, 0.0, state)])
            last = state
        states[last].append((0, 0, 0.0, 0))
    return states


def fst(states, symbols=()):
    """OpenFst's binary vector format, with state 0 as the start and the only end."""
    has_symbols = 3 if symbols else 0
    arcs = sum(map(len, states))
    parts = [struct.pack("<i", 2125659606), _string("vector"), _string("standard")]
    parts.append(struct.pack("<iiQqqq", 2, has_symbols, 3, 0, len(states), arcs))
    if symbols:
        table = [struct.pack("<i", 2125658996), _string("words.txt")]
        table.append(struct.pack("<qq", len(symbols), len(symbols)))
        table += [_string(symbol) + struct.pack("<q", n) for n, symbol in enumerate(symbols)]
        parts += table * 2
    for number, state in enumerate(states):
        parts.append(struct.pack("<fq", math.inf if number else 0.0, len(state)))
        parts += [struct.pack("<iifi", *arc) for arc in state]
    return b"".join(parts)


def _string(text):
    return struct.pack("<i", len(text.encode())) + text.encode()
