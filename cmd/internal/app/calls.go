package app

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// MostRequestMB bounds a request. It holds the contest's largest board several times over.
const MostRequestMB = 32

// calls is all that a page's script can ask. The scripts' client has the same list, with the types.
var calls = map[string]handler{
	"watch": call((*App).Watch),
	"play":  call((*App).Play),
	"edit":  call((*App).Edit),

	"bring":   call((*App).Bring),
	"puzzles": call((*App).Puzzles),
	"card":    call((*App).Card),
	"discard": call((*App).Discard),

	"keep":   call((*App).Keep),
	"recall": call((*App).Recall),
	"read":   call((*App).Read),
	"check":  call((*App).Check),
	"text":   call((*App).Text),

	"act":  reporting((*App).Act),
	"best": call((*App).Best),

	"study":      reporting((*App).Study),
	"part":       call((*App).Part),
	"figure":     reporting((*App).Figure),
	"oneFile":    call((*App).OneFile),
	"openFolder": call((*App).OpenFolder),
	"folder":     reporting((*App).Folder),
}

// A Reply is one message to a page, to be sent as JSON. Just one of its fields is set.
type Reply struct {
	Report any      `json:"report,omitempty"`
	Answer any      `json:"answer,omitempty"`
	Error  *Message `json:"error,omitempty"`
}

// Nothing is the request or the answer of a call that has none.
type Nothing struct{}

// Call runs a named call. It sends any reports, and then the answer or an error.
func (a *App) Call(c Caller, name string, request []byte, send func(Reply)) {
	handle, ok := calls[name]
	if !ok {
		send(Failure(c.Words, refuse(NotFound, fmt.Sprintf("there is no call %q", name))))
		return
	}
	answer, err := handle(a, c, request, send)
	if err != nil {
		send(Failure(c.Words, err))
		return
	}
	send(Reply{Answer: answer})
}

// A handler is a call with its types taken off.
type handler func(a *App, c Caller, request []byte, send func(Reply)) (answer any, err error)

func call[Request, Answer any](f func(*App, Caller, Request) (Answer, error)) handler {
	return reporting(func(a *App, c Caller, request Request, _ func(Nothing)) (Answer, error) { return f(a, c, request) })
}

// reporting is for a call that has something to show before it is done.
func reporting[Request, Report, Answer any](f func(*App, Caller, Request, func(Report)) (Answer, error)) handler {
	return func(a *App, c Caller, body []byte, send func(Reply)) (any, error) {
		var request Request
		line, contents, _ := bytes.Cut(body, []byte("\n"))
		err := json.Unmarshal(line, &request)
		if delivery, ok := any(&request).(*Delivery); ok && err == nil {
			err = delivery.attach(contents)
		}
		if err != nil {
			return nil, refuse(Malformed, err.Error())
		}
		return f(a, c, request, func(report Report) { send(Reply{Report: report}) })
	}
}
