package lab

import (
	"sort"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
)

// Loss returns the Model's mean loss over the training points and over the test points.
// Each is 0 if the rule has no slope, or there are no such points.
func (l *Lab) Loss() (training, test float64) {
	type losses struct{ training, test float64 }
	both := Recall(l, l.ModelKey(), func() losses {
		return losses{learn.Loss(l.Model(), l.at.Split.Training), learn.Loss(l.Model(), l.at.Split.Test)}
	})
	return both.training, both.test
}

// LossTrend compares the training loss at the ends of two epochs.
type LossTrend struct {
	learn.Trend
	FromEpoch, ToEpoch int
	From, To           float64
}

// minTrendEpochs is the fewest epochs over which a trend is told.
const minTrendEpochs = 20

func (l *Lab) pastMarks() []*timeline.Mark {
	marks := l.timeline.Marks
	return marks[:sort.Search(len(marks), func(i int) bool { return marks[i].Steps > l.at.Steps() })]
}

// LastMark returns the latest mark that is not after the current step, or nil.
func (l *Lab) LastMark() *timeline.Mark {
	if marks := l.pastMarks(); len(marks) > 0 {
		return marks[len(marks)-1]
	}
	return nil
}

// LossTrend tells what the loss did over the later half of the epochs since the last edit.
func (l *Lab) LossTrend() LossTrend {
	marks, since := l.pastMarks(), l.at.Segment.State
	if len(marks) == 0 || !l.at.Segment.Setup.Rule.HasSlope() {
		return LossTrend{}
	}
	to := marks[len(marks)-1]
	from := marks[sort.Search(len(marks)-1, func(i int) bool { return 2*marks[i].Epochs >= since.Epochs+to.Epochs })]
	return TrendBetween(from.Epochs, to.Epochs, from.Loss, to.Loss)
}

// TrendBetween compares the losses after two epochs, if those are far enough apart.
func TrendBetween(fromEpoch, toEpoch int, from, to float64) LossTrend {
	if toEpoch-fromEpoch < minTrendEpochs {
		return LossTrend{}
	}
	return LossTrend{learn.TrendOf(from, to), fromEpoch, toEpoch, from, to}
}
