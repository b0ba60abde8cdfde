package proof

import "slices"

// A rescaling turns a row into y·((x − centre)·scale, biasInput). No value is
// then above 1, so float64 cannot overflow.
type rescaling struct {
	centre, scale []float64
	biasInput     float64
}

// uniformRescaling scales all coordinates alike, so the nearest point stays the nearest.
func (poly polytope) uniformRescaling() rescaling {
	size := slices.Max(poly.maxAbs)
	if poly.paired || !poly.bias {
		return rescaling{make([]float64, poly.dim), slices.Repeat([]float64{inversePowerOfTwo(size)}, poly.dim), 0}
	}
	unit := inversePowerOfTwo(max(size, 1))
	return rescaling{make([]float64, poly.dim), slices.Repeat([]float64{unit}, poly.dim), unit}
}

// featureRescaling gives every feature the same range. That changes distances, but not
// which combinations of rows are 0.
func (poly polytope) featureRescaling() rescaling {
	v := rescaling{make([]float64, poly.dim), make([]float64, poly.dim), 1}
	for j, size := range poly.maxAbs {
		if poly.bias {
			v.centre[j] = float64(poly.low[j]/2) + float64(poly.high[j]/2)
			size = max(poly.high[j]-v.centre[j], leastMagnitude)
		}
		v.scale[j] = inversePowerOfTwo(size)
	}
	return v
}
