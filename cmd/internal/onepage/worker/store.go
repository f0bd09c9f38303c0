//go:build js

package main

import (
	"errors"
	"syscall/js"
)

// A store is the browser's database, which store.js reaches.
type store struct{}

func ask(act, shelf, key string, content js.Value) (js.Value, error) {
	outcome := await(shell.Call("store", object{"act": act, "shelf": shelf, "key": key, "content": content}))
	if fault := outcome.Get("error"); fault.Truthy() {
		return js.Undefined(), errors.New(fault.String())
	}
	return outcome.Get("result"), nil
}

func (store) Keys(shelf string) (keys []string) {
	list, err := ask("keys", shelf, "", js.Undefined())
	for i := 0; err == nil && i < list.Length(); i++ { // a database that is refused offers nothing, and a save will say why
		keys = append(keys, list.Index(i).String())
	}
	return keys
}

func (store) Load(shelf, key string) ([]byte, error) {
	content, err := ask("load", shelf, key, js.Undefined())
	if err != nil || content.IsUndefined() { // another tab has replaced it
		return nil, err
	}
	return bytesOf(content), nil
}

func (store) Save(shelf, key string, content []byte) error {
	_, err := ask("save", shelf, key, arrayOf(content))
	return err
}

func (store) Delete(shelf, key string) {
	_, _ = ask("delete", shelf, key, js.Undefined()) // an entry too many does no harm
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
