"""Runs the encoder of a tiny Whisper model with random weights in CTranslate2, on the GPU and on the CPU."""

import os
import wave
from typing import Any

import ctranslate2
import numpy

import task

WIDTH, BANDS, FRAMES = 32, 80, 3000
WORDS = ["<|endoftext|>", "<|startoftranscript|>", "<|notimestamps|>", "<|nospeech|>"]
random = numpy.random.RandomState(2020)


def noise(*shape: int) -> Any:
    return random.uniform(-0.2, 0.2, shape).astype(numpy.float32)


def fill_norm(norm: Any) -> None:
    norm.gamma, norm.beta = 1 + noise(WIDTH), noise(WIDTH)


def fill_layer(layer: Any) -> None:
    for attention in [layer.self_attention] + ([layer.attention] if hasattr(layer, "attention") else []):
        fill_norm(attention.layer_norm)
        # Queries, keys and values share a matrix where they share an input.
        for linear, count in zip(attention.linear, (3, 1) if len(attention.linear) == 2 else (1, 2, 1)):
            linear.weight = noise(count * WIDTH, WIDTH)
    fill_norm(layer.ffn.layer_norm)
    layer.ffn.linear_0.weight, layer.ffn.linear_1.weight = noise(WIDTH, WIDTH), noise(WIDTH, WIDTH)


def save_model(folder: str) -> None:
    # In early releases the two halves share their counts of layers and heads.
    counts = (1, 2) * (ctranslate2.specs.WhisperSpec.__init__.__code__.co_argcount // 2)
    spec = ctranslate2.specs.WhisperSpec(*counts)
    encoder, decoder = spec.encoder, spec.decoder
    encoder.conv1.weight, encoder.conv1.bias = noise(WIDTH, BANDS, 3), noise(WIDTH)
    encoder.conv2.weight, encoder.conv2.bias = noise(WIDTH, WIDTH, 3), noise(WIDTH)
    decoder.embeddings.weight, decoder.projection.weight = noise(len(WORDS), WIDTH), noise(len(WORDS), WIDTH)
    for half in (encoder, decoder):
        half.position_encodings.encodings = noise(FRAMES // 2, WIDTH)
        fill_norm(half.layer_norm)
        fill_layer(half.layer[0])
    spec.register_vocabulary(WORDS)
    spec.validate()
    spec.optimize()
    os.mkdir(folder)
    spec.save(folder)


def encode(device: str) -> Any:
    model = ctranslate2.models.Whisper("model", device=device, compute_type="float32")
    return numpy.array(model.encode(ctranslate2.StorageView.from_array(sound), to_cpu=True))[0, :4]


def decode_sound() -> None:
    """What faster-whisper does first with every file, through packages of its own."""
    import faster_whisper

    with wave.open("silence.wav", "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(bytes(32000))
    samples = len(faster_whisper.decode_audio("silence.wav"))
    if samples != 16000:
        raise ValueError("a second of sound was decoded to {} samples".format(samples))


if task.GIVEN["decodesSound"]:
    decode_sound()
save_model("model")
sound = noise(1, BANDS, FRAMES)
has_gpu = ctranslate2.get_cuda_device_count() > 0
task.finish(ctranslate2.__version__, "GPU 0" if has_gpu else "", encode("cuda" if has_gpu else "cpu"), encode("cpu"))
