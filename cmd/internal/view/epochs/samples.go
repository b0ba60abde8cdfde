package epochs

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
)

// EpochChart is the mistakes and the updates by epoch.
type EpochChart struct {
	explain.Wording
	Samples    []EpochSample
	Past       int     // how many samples are not after the current step
	First, Now float64 // in epochs
}

// EpochSample stands for the epochs since the sample before it.
type EpochSample struct {
	Epoch    int
	Mistakes int     // at the end of Epoch
	Updates  float64 // in one of those epochs, on average
}

// mostEpochSamples leaves each a few pixels of the chart; closer ones blur into a band.
const mostEpochSamples = 120

// Epochs charts the timeline.
func Epochs(l *lab.Lab) EpochChart {
	n, t, p := explain.Of(l), l.Timeline(), l.Progress()
	chart := EpochChart{Wording: explain.Wording{Title: n.T("view.epochs.title")}, First: float64(t.Origin.Epochs),
		Now: float64(p.Epochs) + float64(p.Position)/float64(max(1, l.Split().Training.Len()))}
	before, stride, every := t.Origin.Progress, 1, 1
	for len(t.Marks) > every*mostEpochSamples {
		every *= 2
	}
	for i, m := range t.Marks {
		epochs := m.Epochs - before.Epochs
		if epochs <= 0 || (i+1)%every != 0 && i+1 < len(t.Marks) {
			continue
		}
		chart.Samples = append(chart.Samples, EpochSample{m.Epochs, m.Mistakes, float64(m.Updates-before.Updates) / float64(epochs)})
		if m.Steps <= p.Steps {
			chart.Past++
		}
		before, stride = m.Progress, max(stride, epochs)
	}
	if len(chart.Samples) == 0 {
		chart.Notes = []string{n.T("view.epochs.none")}
	} else if stride > 1 {
		chart.Notes = []string{n.T("view.epochs.thinned", "count", stride)}
	}
	return chart
}

// spokenRows is the most that a screen reader is given to read out.
const spokenRows = 8
