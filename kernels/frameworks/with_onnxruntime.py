"""Runs the digit network in ONNX Runtime. The model is encoded here, since the onnx package is seldom installed."""

import json
import os
from typing import List, Union

import numpy
import onnxruntime

import task

FLOAT = 1


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number: int, value: Union[int, str, bytes]) -> bytes:
    """One field of a protocol buffer, numbered as in onnx.proto."""
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    content = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(content)) + content


def node(operator: str, inputs: List[str], output: str) -> bytes:
    return field(1, b"".join(field(1, name) for name in inputs) + field(2, output) + field(4, operator))


def constant(name: str) -> bytes:
    numbers = task.tensor(name, numpy)
    shape = b"".join(field(1, extent) for extent in numbers.shape)
    return field(5, shape + field(2, FLOAT) + field(8, name) + field(9, numbers.tobytes()))


def port(name: str) -> bytes:
    return field(1, name) + field(2, field(1, field(1, FLOAT)))


graph = (
    node("Conv", ["images", "featureWeights"], "features")
    + node("Relu", ["features"], "hidden")
    + node("Conv", ["hidden", "classWeights"], "scores")
    + field(2, "digits")
    + constant("featureWeights")
    + constant("classWeights")
    + field(11, port("images"))
    + field(12, port("scores"))
)
model = field(1, 6) + field(7, graph) + field(8, field(2, 11))

# Its makers tell those who install NVIDIA's wheels beside it to call this.
has_wheels = os.path.isdir(os.path.join(os.path.dirname(onnxruntime.__file__), os.pardir, "nvidia"))
has_cuda = "CUDAExecutionProvider" in onnxruntime.get_available_providers()
if has_cuda and has_wheels and hasattr(onnxruntime, "preload_dlls"):
    onnxruntime.preload_dlls()

options = onnxruntime.SessionOptions()
options.enable_profiling = True
provider = "CUDAExecutionProvider" if has_cuda else "CPUExecutionProvider"
session = onnxruntime.InferenceSession(model, options, providers=[provider])
scores = session.run(None, {"images": task.tensor("images", numpy)})[0]

# It falls back to the CPU without an error. Only its profile tells where each node ran.
with open(session.end_profiling()) as file:
    providers = {event["args"]["provider"] for event in json.load(file) if "provider" in event.get("args", {})}
task.finish(onnxruntime.__version__, "GPU 0" if providers == {"CUDAExecutionProvider"} else "", scores)
