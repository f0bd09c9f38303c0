//go:build js

package main

import (
	"errors"
	"strings"
	"syscall/js"
)

// A store is the browser's database, which store.js reaches.
type store struct{}

// ask calls a method of its table, in which an entry's name is its shelf, a slash and its key.
func ask(method string, values ...any) (js.Value, error) {
	outcome := await(shell.Call("store", object{"method": method, "values": values}))
	if fault := outcome.Get("error"); fault.Truthy() {
		return fault, errors.New(fault.String())
	}
	return outcome.Get("result"), nil
}

func (store) Keys(shelf string) (keys []string) {
	names, err := ask("getAllKeys")
	for i := 0; err == nil && i < names.Length(); i++ { // a database that is refused offers nothing, and a save will say why
		if key, ok := strings.CutPrefix(names.Index(i).String(), shelf+"/"); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

func (store) Load(shelf, key string) ([]byte, error) {
	content, err := ask("get", shelf+"/"+key)
	if err != nil || content.IsUndefined() { // another tab has replaced it
		return nil, err
	}
	return bytesOf(content), nil
}

func (store) Save(shelf, key string, content []byte) error {
	_, err := ask("put", arrayOf(content), shelf+"/"+key)
	return err
}

func (store) Delete(shelf, key string) {
	_, _ = ask("delete", shelf+"/"+key) // an entry too many does no harm
}

// await waits for a promise that cannot be rejected.
func await(promise js.Value) js.Value {
	result := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-result
}

func bytesOf(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

func arrayOf(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
