package scene

import (
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/sorting"
)

// A rank orders captions. Only the first few are sure to be shown.
type rank int

const (
	meaning rank = iota // what the picture is of, where that is not the usual
	missing             // why something is not in the picture
	caveat              // how the picture could mislead
	key                 // what a kind of line or mark stands for
	aside               // what the reader can do without
)

// A caption is a sentence about a chart. It stands outside the frame, so that it covers no data.
type caption struct {
	rank rank
	text string
}

// captionLines is the height of the strip under a plot. It is fixed, so that the plot keeps its size.
const captionLines = 2

func (p *Chart) addCaption(r rank, id string, args ...any) {
	p.captions = append(p.captions, caption{r, p.T(id, args...)})
}

// Captions returns the chart's captions, the most important first.
func (p *Chart) Captions() (texts []string) {
	sorting.By(p.captions, func(c caption) rank { return c.rank })
	for _, c := range p.captions {
		texts = append(texts, c.text)
	}
	return texts
}

// CaptionStrip divides an area into the room for a picture and a strip below it for DrawCaptions.
func (c *Canvas) CaptionStrip(area shape.Rect) (rest, strip shape.Rect) {
	if c.Wordless {
		return area, shape.Rect{}
	}
	size := c.TextSize() - 1
	rest = area.Trim(0, 0, 0, (captionLines*LineHeight+0.5)*size)
	return rest, area.Trim(0.6*size, rest.Height()+0.25*size, 0.6*size, 0.25*size)
}

// DrawCaptions writes the first caption in a strip, and as many of the next as there is room for.
func (c *Canvas) DrawCaptions(strip shape.Rect, captions []string) {
	size := c.TextSize() - 1
	for len(captions) > 1 && len(shape.Wrap(strings.Join(captions, " "), size, strip.Width())) > captionLines {
		captions = captions[:len(captions)-1]
	}
	if strip.Width() > 0 {
		c.writeParagraph(strip, strings.Join(captions, " "), size, shape.Start)
	}
}
