package figure

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/gif"
	"io"
	"iter"
	"math"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
)

const (
	gifHeaderSize = 13
	gifLoop       = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = ";"
	noColour      = 1 << 24
	leastDelay    = 2 // hundredths of a second; browsers slow down anything quicker
)

// GIF writes an animation that loops, of pictures of one size, each shown for
// its duration. For proceed, see PNG.
//
// image/gif needs all of a file's frames in memory at once. So each frame is
// encoded as a file of its own, and written without that file's header and trailer.
func GIF(w io.Writer, frames iter.Seq2[*shape.Picture, time.Duration], proceed func() bool) error {
	return stoppable(proceed, func(meter *workMeter) (err error) {
		var c *canvas
		var before []rgb
		for picture, duration := range frames {
			first := c == nil
			if first {
				c, err = newCanvas(picture, 1, meter)
				if err != nil {
					return err
				}
				c.levels = gifLevels
				before = slices.Repeat([]rgb{noColour}, len(c.pixels))
			}
			c.paint(picture)
			var file bytes.Buffer
			delay := min(math.MaxUint16, max(leastDelay, int(math.Round(100*duration.Seconds()))))
			if err := gif.EncodeAll(&file, &gif.GIF{
				Image: []*image.Paletted{c.changes(before)}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
			}); err != nil {
				return err
			}
			header := string(file.Next(gifHeaderSize)) + gifLoop
			if !first {
				header = ""
			}
			if _, err := io.WriteString(w, header+string(file.Next(file.Len()-len(gifTrailer)))); err != nil {
				return err
			}
			c.pixels, before = before, c.pixels
		}
		if c == nil {
			return errors.New("an animation needs at least one frame")
		}
		_, err = io.WriteString(w, gifTrailer)
		return err
	})
}

// changes returns the least image, never empty, that holds the pixels which differ
// from those before. The others are transparent in it.
func (c *canvas) changes(before []rgb) *image.Paletted {
	// A run is changed pixels of one colour, side by side. Tints make long ones.
	type run struct {
		x, y, length int
		colour       rgb
	}
	var runs []run
	var box image.Rectangle
	counts := map[rgb]int{}
	for y := range c.height {
		row, old := c.pixels[y*c.width:][:c.width], before[y*c.width:][:c.width]
		for x := 0; x < len(row); x++ {
			if row[x] == old[x] {
				continue
			}
			start := x
			for x+1 < len(row) && row[x+1] == row[start] && row[x+1] != old[x+1] {
				x++
			}
			runs = append(runs, run{start, y, x + 1 - start, row[start]})
			counts[row[start]] += x + 1 - start
			box = box.Union(image.Rect(start, y, x+1, y+1))
		}
		c.spend(c.width)
	}
	palette, indices := choosePalette(counts, c.workMeter)
	frame := image.NewPaletted(cmp.Or(box, image.Rect(0, 0, 1, 1)), palette)
	for _, r := range runs {
		index := indices[r.colour]
		row := frame.Pix[frame.PixOffset(r.x, r.y):]
		for x := range r.length {
			row[x] = index
		}
		c.spend(4 + r.length)
	}
	return frame
}
