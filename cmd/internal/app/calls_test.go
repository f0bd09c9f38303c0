package app

import (
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A client is the text of the scripts' client, with each comment on one line.
type client string

// fields returns the keys that the client gives a type, sorted.
func (c client) fields(name string) (keys []string) {
	definition := regexp.MustCompile(`@typedef \{([^@]*)\} Api\.` + name + `\b`).FindStringSubmatch(string(c))
	if definition == nil {
		return nil
	}
	if base := regexp.MustCompile(`^Api\.(\w+) &`).FindStringSubmatch(definition[1]); base != nil {
		keys = c.fields(base[1])
	}
	for _, key := range regexp.MustCompile(`(\w+)\??:`).FindAllStringSubmatch(definition[1], -1) {
		keys = append(keys, key[1])
	}
	slices.Sort(keys)
	return keys
}

// compare checks the JSON keys of a struct, and of those within it.
func (c client) compare(t *testing.T, goType reflect.Type) {
	if kind := goType.Kind(); kind == reflect.Slice || kind == reflect.Array || kind == reflect.Pointer {
		c.compare(t, goType.Elem())
	}
	if goType.Kind() != reflect.Struct {
		return
	}
	var keys []string
	for _, field := range reflect.VisibleFields(goType) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" {
			key = field.Name
		}
		if key != "-" && !field.Anonymous && field.IsExported() {
			keys = append(keys, key)
			c.compare(t, field.Type)
		}
	}
	slices.Sort(keys)
	expect(t, "the client's "+goType.Name(), c.fields(goType.Name()), keys)
}

func TestTheClientHasTheSameCallsAndTypes(t *testing.T) {
	c := client(strings.ReplaceAll(string(must(os.ReadFile("../page/files/client.js"))), "\n *", ""))
	expect(t, "the client's calls", c.fields("Calls"), slices.Sorted(maps.Keys(calls)))
	for name := range calls {
		method, found := reflect.TypeFor[*App]().MethodByName(strings.ToUpper(name[:1]) + name[1:])
		if !found {
			t.Fatalf("%s is not named after its method", name)
		}
		types := []reflect.Type{method.Type.In(2), method.Type.Out(0)}
		if method.Type.NumIn() > 3 {
			types = append(types, method.Type.In(3).In(0))
		}
		var names []string
		for _, goType := range types {
			c.compare(t, goType)
			if goType.Kind() == reflect.String {
				names = append(names, "string")
			} else {
				names = append(names, "Api."+goType.Name())
			}
		}
		if row := name + ": [" + strings.Join(names, ", ") + "]"; !strings.Contains(string(c), row) {
			t.Errorf("the client lacks %s", row)
		}
	}
}
