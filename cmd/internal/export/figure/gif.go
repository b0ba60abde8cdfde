package figure

import (
	"bytes"
	"compress/lzw"
	"errors"
	"image"
	"io"
	"iter"
	"math"
	"math/bits"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// GIF writes an animation that loops, of pictures of one size, each shown for
// its duration. For proceed, see PNG.
//
// Frames are written as they come, since image/gif would hold them all in
// memory and cannot be paused.
func GIF(w io.Writer, frames iter.Seq2[*shape.Picture, time.Duration], proceed func() bool) error {
	return paced(proceed, func(pace *pace) error {
		var a *animation
		for picture, duration := range frames {
			if a == nil {
				c, err := newCanvas(picture, 1, pace)
				if err != nil {
					return err
				}
				a = beginAnimation(w, c)
			}
			a.paint(picture)
			if err := a.writeFrame(duration); err != nil {
				return err
			}
		}
		if a == nil {
			return errors.New("an animation needs at least one frame")
		}
		a.out.WriteByte(';')
		return a.flush()
	})
}

type animation struct {
	*canvas
	file   io.Writer
	out    bytes.Buffer // what is yet to be written to it
	shown  []rgb        // the frame before
	packed bytes.Buffer
	lzw    lzw.Writer
}

func beginAnimation(w io.Writer, c *canvas) *animation {
	const noColour = 1 << 24
	a := &animation{canvas: c, file: w, shown: slices.Repeat([]rgb{noColour}, len(c.pixels))}
	a.out.WriteString("GIF89a")
	a.words(c.width, c.height)
	a.out.WriteString("\x70\x00\x00")                             // 8 bits a primary, and no global palette
	a.out.WriteString("!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") // loop for ever
	return a
}

func (a *animation) words(values ...int) {
	for _, v := range values {
		a.out.Write([]byte{byte(v), byte(v >> 8)})
	}
}

// writeFrame writes the pixels that changed, and leaves the rest transparent.
func (a *animation) writeFrame(duration time.Duration) error {
	box, counts := a.changes()
	colours, indices := choosePalette(counts, a.pace)
	depth := max(2, bits.Len(uint(len(colours)-1)))

	const quickest = 2                 // browsers slow down anything quicker
	a.out.WriteString("!\xf9\x04\x05") // keep the frame before; one index is transparent
	a.words(min(math.MaxUint16, max(quickest, int(duration.Round(10*time.Millisecond).Milliseconds()/10))))
	a.out.Write([]byte{transparent, 0, ','})
	a.words(box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	a.out.WriteByte(0x80 | byte(depth-1)) // a palette of its own
	table := make([]byte, 3<<depth)
	for i, colour := range colours {
		table[3*i], table[3*i+1], table[3*i+2] = colour.bytes()
	}
	a.out.Write(table)

	a.out.WriteByte(byte(depth))
	if err := a.pack(box, indices, depth); err != nil {
		return err
	}
	for block := range slices.Chunk(a.packed.Bytes(), 255) {
		a.out.WriteByte(byte(len(block)))
		a.out.Write(block)
	}
	a.pixels, a.shown = a.shown, a.pixels
	a.out.WriteByte(0)
	return a.flush()
}

func (a *animation) flush() error {
	_, err := a.out.WriteTo(a.file)
	return err
}

// changes returns a box, never empty, round the pixels that changed, and how many took each colour.
func (a *animation) changes() (box image.Rectangle, counts map[rgb]int) {
	counts = map[rgb]int{}
	for y := range a.height {
		row, before := a.row(y), a.shown[y*a.width:][:a.width]
		for x := 0; x < len(row); x++ {
			if row[x] == before[x] {
				continue
			}
			start := x
			for x+1 < len(row) && row[x+1] == row[start] && row[x+1] != before[x+1] {
				x++
			}
			counts[row[start]] += x + 1 - start
			box = box.Union(image.Rect(start, y, x+1, y+1))
			a.spend(4)
		}
		a.spend(a.width / 4)
	}
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	return box, counts
}

func (a *animation) pack(box image.Rectangle, indices map[rgb]uint8, depth int) error {
	a.packed.Reset()
	a.lzw.Reset(&a.packed, lzw.LSB, depth)
	line := make([]byte, box.Dx())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, before := a.row(y)[box.Min.X:], a.shown[y*a.width+box.Min.X:]
		for x := range line {
			switch {
			case row[x] == before[x]:
				line[x] = transparent
			case x > 0 && row[x] == row[x-1] && line[x-1] != transparent:
				line[x] = line[x-1]
			default:
				line[x] = indices[row[x]]
			}
		}
		if _, err := a.lzw.Write(line); err != nil {
			return err
		}
		a.spend(len(line))
	}
	return a.lzw.Close()
}
