"""Runs a small model on the GPU with ONNX Runtime. Put your own model's file in its place: this file is yours."""

import numpy
import onnxruntime
from onnxruntime.datasets import get_example

session = onnxruntime.InferenceSession(get_example("sigmoid.onnx"), providers=["CUDAExecutionProvider"])
# It would go on with the CPU, and say so only in its log.
if "CUDAExecutionProvider" not in session.get_providers():
    raise SystemExit("ONNX Runtime could not use the GPU.")

given = session.get_inputs()[0]
result = session.run(None, {given.name: numpy.zeros(given.shape, numpy.float32)})[0]
print("ONNX Runtime", onnxruntime.__version__, "on the GPU:", result.mean())
