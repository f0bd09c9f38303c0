package browsertest

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"trolls/draw/lang"
)

// element is the JavaScript for the first element that a selector matches.
func element(selector string) string { return "document.querySelector(" + quote(selector) + ")" }

// execute runs the body of a function in the page, even with the page's own scripts off.
func (b *tab) execute(body string, result any) error {
	b.Helper()
	if b.engine == webKit {
		body = noteErrors + body
	}
	return b.session().script(body, result)
}

// run runs JavaScript statements.
func (b *tab) run(statements string) {
	b.Helper()
	check(b.TB, b.execute(statements, nil))
}

func (b *tab) tryEval(expression string) (value string, err error) {
	b.Helper()
	err = b.execute("return (v => v?.then ? v.then(String) : String(v))(("+expression+"))", &value)
	return value, err
}

// eval returns an expression's value as text: an array's is joined by commas, and a promise is waited for.
func (b *tab) eval(expression string) string {
	b.Helper()
	value, err := b.tryEval(expression)
	check(b.TB, err)
	return value
}

func (b *tab) number(expression string) float64 {
	b.Helper()
	n, err := strconv.ParseFloat(b.eval(expression), 64)
	check(b.TB, err)
	return n
}

func (b *tab) find(selector string) (found elementID) {
	b.Helper()
	eventually(b.TB, func() error {
		return b.session().post("/element", object{"using": "css selector", "value": selector}, &found)
	})
	return found
}

// arrived throws while trolls.html is between two pages, or the last one, which is still in sight, could pass for the next.
const arrived = `(() => {
	if (document.querySelector("#cut[hidden] ~ #shell-stopped[hidden] ~ #shell-waiting:not([hidden])")) throw Error("a page is on its way");
})()`

// awaitThat waits for an expression's value to be as wanted. Until then it may throw, as it does between two pages.
func (b *tab) awaitThat(expression, wanted string, matches func(got string) bool) {
	b.Helper()
	eventually(b.TB, func() error {
		got, err := b.tryEval(arrived + ", " + expression)
		if err != nil {
			return fmt.Errorf("%s: %w", expression, err)
		} else if !matches(got) {
			return fmt.Errorf("%s is %q, want %s", expression, got, wanted)
		}
		return nil
	})
}

// await waits for an expression's value to be exactly this.
func (b *tab) await(expression, want string) {
	b.Helper()
	b.awaitThat(expression, strconv.Quote(want), func(got string) bool { return got == want })
}

// until waits for a condition to be true.
func (b *tab) until(condition string) {
	b.Helper()
	b.await(condition, "true")
}

// holds waits for a field to have exactly this value.
func (b *tab) holds(selector, want string) {
	b.Helper()
	b.await(element(selector)+".value", want)
}

// textOf is the JavaScript for the text that a reader sees in an element.
func textOf(selector string) string {
	return `(e => e.getClientRects().length ? e.innerText.trim() : "")(` + element(selector) + ")"
}

// shows waits for an element to show exactly this text.
func (b *tab) shows(selector, want string) {
	b.Helper()
	b.await(textOf(selector), want)
}

// mentions waits for an element to show some whole words, among others: "1" is not met by "10", "-1" or "1.5".
func (b *tab) mentions(selector, words string) {
	b.Helper()
	whole := regexp.MustCompile(`(^|[^\pL\d.,−-]|\D[.,])` + regexp.QuoteMeta(words) + `($|[^\pL\d.,]|[.,]($|\D))`)
	b.awaitThat(textOf(selector), "a mention of "+strconv.Quote(words), whole.MatchString)
}

var (
	digitGroup = regexp.MustCompile(`(\d)[,\x{a0}\x{202f}](\d{3})`)
	integer    = regexp.MustCompile(`\d+`)
)

// mentionsNumbers waits for an element to show these numbers one after another, whatever words are between them.
func (b *tab) mentionsNumbers(selector string, want ...int) {
	b.Helper()
	list := strings.Trim(fmt.Sprint(want), "[]")
	b.awaitThat(textOf(selector), "the numbers "+list, func(got string) bool {
		for digitGroup.MatchString(got) {
			got = digitGroup.ReplaceAllString(got, "$1$2")
		}
		return strings.Contains(" "+strings.Join(integer.FindAllString(got, -1), " ")+" ", " "+list+" ")
	})
}

// says waits for an element to show a phrase of the catalogue, in the language that the page has now.
func (b *tab) says(selector, key string, numbers ...any) {
	b.Helper()
	b.mentions(selector, b.language().Say(key, numbers...))
}

func (b *tab) language() (l lang.Lang) {
	b.Helper()
	eventually(b.TB, func() error {
		code, err := b.tryEval("document.documentElement.lang")
		if err == nil {
			l, err = lang.Parse(code)
		}
		return err
	})
	return l
}
