//go:build js

// Worker is the app inside trolls.html. It answers the page's jobs, as the server answers requests.
package main

import (
	"context"
	"encoding/json"
	"net/url"
	"runtime/debug"
	"syscall/js"
	"time"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/page"
	"trolls/draw/lang"
)

// gcPercent makes the collector work harder before the memory grows, since WebAssembly never gives any back.
const gcPercent = 40

// shell is what worker.js offers.
var shell = js.Global().Get("shell")

// An object becomes one of JavaScript's.
type object = map[string]any

func main() {
	debug.SetGCPercent(gcPercent)
	words, _ := lang.Parse(shell.Get("lang").String()) // it is one of ours
	w := worker{app.New(app.Host{Store: store{}, ReplayParts: page.ReplayParts, Lang: words}), map[int]context.CancelFunc{}}
	shell.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		w.take(args[0], bytesOf(args[1]))
		return nil
	}))
	select {}
}

// A worker needs no lock: there is one thread, and a goroutine runs until it waits.
type worker struct {
	app     *app.App
	running map[int]context.CancelFunc
}

// take must not wait, since it is called from JavaScript.
func (w worker) take(job js.Value, body []byte) {
	id := job.Get("id").Int()
	if job.Get("abandon").Truthy() {
		if cancel := w.running[id]; cancel != nil {
			cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	w.running[id] = cancel
	go func() {
		last := object{}
		if job.Get("call").Truthy() {
			w.call(pausing{ctx}, job, body)
		} else if reply, err := w.get(pausing{ctx}, job.Get("address").String()); err != nil {
			last["error"] = err.Error()
		} else {
			last["reply"] = object{
				"type": reply.Type, "body": arrayOf(reply.Body), "redirect": reply.Redirect, "game": reply.Game,
				"lang": w.app.Language().String(),
			}
		}
		cancel()
		delete(w.running, id)
		last["id"], last["over"] = id, true
		shell.Call("tell", last)
	}()
}

func (w worker) get(ctx context.Context, address string) (page.Reply, error) {
	parsed, err := url.Parse(address)
	if err != nil { // It names no page, and so gets the one that says so.
		parsed = &url.URL{Path: address}
	}
	return page.Get(ctx, w.app, parsed)
}

func (w worker) call(ctx context.Context, job js.Value, body []byte) {
	words, _ := lang.Parse(job.Get("lang").String())
	w.app.Call(app.Caller{Context: ctx, Words: words}, job.Get("call").String(), body, func(reply app.Reply) {
		line, _ := json.Marshal(reply) // it has only plain values
		shell.Call("tell", object{"id": job.Get("id"), "line": string(line)})
	})
}

// A pausing context lets the page's messages in whenever long work asks whether it should stop.
// Otherwise neither Cancel nor another call would be heard until that work was done.
type pausing struct{ context.Context }

const longestSpell = 40 * time.Millisecond

var lastPause = time.Now()

func (c pausing) Err() error {
	if time.Since(lastPause) > longestSpell {
		await(shell.Call("pause")) // any other goroutine comes here too, and then the thread is free
		lastPause = time.Now()
	}
	return c.Context.Err()
}
