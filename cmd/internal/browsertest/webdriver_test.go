package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// An endpoint is the address of a WebDriver server, or of a session on one: https://www.w3.org/TR/webdriver2/.
type endpoint string

// An object is a command's parameters.
type object map[string]any

// An elementID is the protocol's reference to an element.
type elementID struct {
	ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
}

// commandLimit is the longest that one command may take.
func commandLimit() time.Duration { return 2 * *patience }

// call sends a command, and decodes its value into result unless that is nil.
func (e endpoint) call(method, path string, parameters object, result any) error {
	var body io.Reader
	if parameters != nil {
		encoded, err := json.Marshal(parameters)
		if err != nil {
			return err
		}
		body = bytes.NewReader(encoded)
	}
	request, err := http.NewRequest(method, string(e)+path, body)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true // a command cannot be sent again, should the driver drop a kept connection
	response, err := (&http.Client{Timeout: commandLimit()}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		var refusal struct {
			Value struct{ Error, Message string }
		}
		_ = json.NewDecoder(response.Body).Decode(&refusal) // the status is reported either way
		return fmt.Errorf("%s: %s: %s: %s", path, response.Status, refusal.Value.Error, refusal.Value.Message)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}

func (e endpoint) post(path string, parameters object, result any) error {
	return e.call(http.MethodPost, path, parameters, result)
}

// script runs the body of a function in the present frame.
func (e endpoint) script(body string, result any) error {
	return e.post("/execute/sync", object{"script": body, "args": []string{}}, result)
}

// quote writes text as a JavaScript string.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}
