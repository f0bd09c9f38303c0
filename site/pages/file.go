package pages

import (
	"io"
	"strings"
	"sync"
)

// A file is one file of a folder, which a page can also hold in itself. Nothing is made until it is written.
type file struct {
	Name  string // its path in the folder
	write func(io.Writer) error
}

// newFile returns a file whose text is made in memory.
func newFile(name string, text func() (string, error)) file {
	return file{name, func(out io.Writer) error {
		content, err := text()
		if err == nil {
			_, err = io.WriteString(out, content)
		}
		return err
	}}
}

func (f file) text() (string, error) {
	var content strings.Builder
	err := f.write(&content)
	return content.String(), err
}

// made makes the file at once, and returns one that has only its text, or its error.
func (f file) made() file {
	text, err := f.text()
	return newFile(f.Name, func() (string, error) { return text, err })
}

// kept returns the file, made only once however often it is written.
func (f file) kept() file {
	made := lazy(f.made)
	return file{f.Name, func(out io.Writer) error { return made().write(out) }}
}

// edited returns a file that is made from the text of this one.
func (f file) edited(name string, edit func(text string) (string, error)) file {
	return newFile(name, func() (string, error) {
		text, err := f.text()
		if err != nil {
			return "", err
		}
		return edit(text)
	})
}

func named(files []file, name string) (file, bool) {
	for _, f := range files {
		if f.Name == name {
			return f, true
		}
	}
	return file{}, false
}

// lazy makes a value when it is first needed, so that a live replay can show a move before the rest is laid out.
func lazy[T any](build func() T) func() T {
	var once sync.Once
	var value T
	return func() T {
		once.Do(func() { value = build() })
		return value
	}
}
