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

// These need no lock: there is one thread, and a goroutine runs until it waits.
var (
	theApp  *app.App
	running = map[int]context.CancelFunc{}
)

func main() {
	debug.SetGCPercent(gcPercent)
	theApp = app.New(app.Host{Store: store{}, ReplayParts: page.ReplayParts, Lang: languageOf(shell)})
	shell.Set("take", js.FuncOf(take))
	tell(0, object{})
	select {}
}

func languageOf(job js.Value) lang.Lang {
	words, _ := lang.Parse(job.Get("lang").String()) // it is one of ours
	return words
}

// tell sends the page news of a job. Job 0 is the program's start.
func tell(id int, news object) {
	news["id"] = id
	js.Global().Call("postMessage", news)
}

// take is given a job and its body. It must not wait, since it is called from JavaScript.
func take(_ js.Value, args []js.Value) any {
	job, id := args[0], args[0].Get("id").Int()
	if job.Get("abandon").Truthy() {
		if cancel := running[id]; cancel != nil {
			cancel()
		}
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	running[id] = cancel
	go func() {
		last := object{"over": true}
		if name := job.Get("call"); name.Truthy() {
			theApp.Call(app.Caller{Context: pausing{ctx}, Words: languageOf(job)}, name.String(), bytesOf(args[1]), func(reply app.Reply) {
				line, _ := json.Marshal(reply) // it has only plain values
				tell(id, object{"line": string(line)})
			})
		} else if reply, err := page.Get(pausing{ctx}, theApp, addressOf(job)); err != nil {
			last["error"] = err.Error()
		} else {
			last["reply"] = object{"type": reply.Type, "body": arrayOf(reply.Body), "redirect": reply.Redirect, "game": reply.Game}
		}
		cancel()
		delete(running, id)
		tell(id, last)
	}()
	return nil
}

func addressOf(job js.Value) *url.URL {
	address, err := url.Parse(job.Get("address").String())
	if err != nil {
		return &url.URL{Path: "/?"} // There is no such page, as the answer will say.
	}
	return address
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
