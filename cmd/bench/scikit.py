"""Reads points as JSON, trains for the epochs that the argument gives, and prints the weights and the time."""
import json
import sys
import time

import numpy
from sklearn.linear_model import Perceptron

points = json.load(sys.stdin)
x = numpy.array([point["x"] for point in points], dtype=numpy.float64)
y = numpy.array([point["label"] for point in points])
Perceptron(max_iter=1, tol=None).fit(x, y)  # This keeps any one-off cost of a first fit out of the time.
model = Perceptron(max_iter=int(sys.argv[1]), tol=None, shuffle=False, eta0=1)
began = time.perf_counter_ns()
model.fit(x, y)
took = time.perf_counter_ns() - began
print(json.dumps({"weights": [*model.coef_[0], model.intercept_[0]], "took": took}))
