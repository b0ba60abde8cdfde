//go:build window

package windowtest

import (
	"net/url"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// drop plays a file manager's part in the XDND protocol, which xdotool cannot.
func (w *window) drop(path string) {
	x := must(xgb.NewConn())
	defer x.Close()
	atom := func(name string) xproto.Atom {
		return must(xproto.InternAtom(x, false, uint16(len(name)), name).Reply()).Atom
	}
	source, target := must(xproto.NewWindowId(x)), xproto.Window(must(strconv.Atoi(w.id)))
	xproto.CreateWindow(x, 0, source, xproto.Setup(x).DefaultScreen(x).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(x, source, atom("XdndSelection"), xproto.TimeCurrentTime)
	send := func(kind string, a, b uint32) {
		data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(source), a, b, 0, 0})
		xproto.SendEvent(x, false, target, 0, string(xproto.ClientMessageEvent{Format: 32, Window: target, Type: atom(kind), Data: data}.Bytes()))
	}
	const version = 5 << 24
	send("XdndEnter", version, uint32(atom("text/uri-list")))
	send("XdndDrop", 0, xproto.TimeCurrentTime)
	w.until("the drop is taken", func() bool {
		event, _ := x.PollForEvent()
		if r, asked := event.(xproto.SelectionRequestEvent); asked {
			list := (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
			xproto.ChangeProperty(x, xproto.PropModeReplace, r.Requestor, r.Property, r.Target, 8, uint32(len(list)), []byte(list))
			answer := xproto.SelectionNotifyEvent{Time: r.Time, Requestor: r.Requestor, Selection: r.Selection, Target: r.Target, Property: r.Property}
			xproto.SendEvent(x, false, r.Requestor, 0, string(answer.Bytes()))
		}
		message, isMessage := event.(xproto.ClientMessageEvent)
		return isMessage && message.Type == atom("XdndFinished")
	})
}
