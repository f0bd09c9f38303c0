package browsertest

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A journal is what a browser reports during one test.
// The test fails on an error in the console, or on a request that leaves its pages' homes.
type journal struct {
	errors, requests []string
	forgiven, homes  []string
}

// startJournal returns a journal whose faults fail the test as it ends.
func startJournal(t testing.TB) *journal {
	j := &journal{homes: []string{"data:", "blob:", "about:"}}
	t.Cleanup(func() {
		for _, fault := range j.faults() {
			t.Error(fault)
		}
	})
	return j
}

func (j *journal) faults() (faults []string) {
	for _, text := range j.errors {
		if !slices.ContainsFunc(j.forgiven, func(part string) bool { return strings.Contains(text, part) }) {
			faults = append(faults, "console: "+text)
		}
	}
	for _, url := range j.requests {
		if !slices.ContainsFunc(j.homes, func(home string) bool { return strings.HasPrefix(url, home) }) {
			faults = append(faults, "a request left home: "+url)
		}
	}
	return faults
}

// noteErrors goes before each of a test's scripts in WebKit, which keeps no log while it is driven.
// So there an error is missed if it comes before the test first looks at the page.
const noteErrors = `window.noteError ??= event => { sessionStorage.errors = (sessionStorage.errors ?? "") + (event.message ?? event.reason) + "\n"; };
	addEventListener("error", noteError); addEventListener("unhandledrejection", noteError);`

var firefoxError = regexp.MustCompile(`JavaScript error: (file|http|about:srcdoc).*`)

// readLogs brings the journal up to date.
func (b *tab) readLogs() {
	b.Helper()
	j := b.browser().journal
	switch b.engine {
	case chromium:
		j.readChromium(b.TB, b.session())
	case firefox:
		output, err := io.ReadAll(b.browser().output)
		check(b.TB, err)
		j.errors = append(j.errors, firefoxError.FindAllString(string(output), -1)...)
	case webKit:
		noted, _ := b.tryEval(`sessionStorage.errors ?? ""`) // an empty tab has no storage
		j.errors = slices.AppendSeq(j.errors, strings.Lines(noted))
	}
}

// readChromium also learns of requests, and of files that fail to load.
func (j *journal) readChromium(t testing.TB, session endpoint) {
	t.Helper()
	var console, network []struct{ Message string }
	check(t, session.post("/se/log", object{"type": "browser"}, &console))
	for _, entry := range console {
		j.errors = append(j.errors, entry.Message)
	}
	check(t, session.post("/se/log", object{"type": "performance"}, &network))
	for _, entry := range network {
		var event struct {
			Message struct {
				Method string
				Params struct{ Request struct{ URL string } }
			}
		}
		check(t, json.Unmarshal([]byte(entry.Message), &event))
		if event.Message.Method == "Network.requestWillBeSent" {
			j.requests = append(j.requests, event.Message.Params.Request.URL)
		}
	}
}

// forgive lets the console's errors pass, for the whole test, if they hold one of these texts.
func (b *tab) forgive(parts ...string) {
	j := b.browser().journal
	j.forgiven = append(j.forgiven, parts...)
}
