"""Reads a measure.SlopeJob as JSON, trains, and prints the weights and the processor time."""
import json
import sys
import time
import warnings

import numpy
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import SGDClassifier
from sklearn.neural_network import MLPClassifier

warnings.simplefilter("ignore", ConvergenceWarning)
job = json.load(sys.stdin)
x = numpy.array([point["x"] for point in job["points"]], dtype=numpy.float64)
y = numpy.array([point["label"] for point in job["points"]])
*hidden, output = job["units"]

# In each case a first fit keeps any one-off cost out of the time.
if hidden:
    model = MLPClassifier((len(hidden),), "tanh", solver="sgd", alpha=0, batch_size=1, learning_rate_init=job["rate"],
                          momentum=0, shuffle=False, max_iter=1, n_iter_no_change=job["epochs"] + 2, warm_start=True)
    model.fit(x, y)
    layers = [numpy.array(hidden, dtype=numpy.float64), numpy.array([output], dtype=numpy.float64)]
    model.coefs_ = [layer[:, :-1].T.copy() for layer in layers]
    model.intercepts_ = [layer[:, -1].copy() for layer in layers]
else:
    model = SGDClassifier("log_loss", penalty=None, learning_rate="constant", eta0=job["rate"], shuffle=False, max_iter=1, tol=None)
    model.fit(x, y)

model.max_iter = job["epochs"]
began = time.process_time_ns()
model.fit(x, y)
took = time.process_time_ns() - began
layers = zip(model.coefs_, model.intercepts_) if hidden else [(model.coef_.T, model.intercept_)]
weights = [number for w, b in layers for number in numpy.vstack([w, b]).T.flat]
print(json.dumps({"weights": weights, "took": took}))
