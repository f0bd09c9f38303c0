package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// lowContrast lists the text whose contrast is below WCAG AA.
const lowContrast = `(() => {
	const light = css => css.match(/[\d.]+/g).slice(0, 3).map(v => v / 255)
		.map(v => v <= 0.03928 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
	const behind = e => (c => c === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : c)(getComputedStyle(e).backgroundColor);
	const hasText = e => e.value || [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim());
	return [...document.body.querySelectorAll("*")].filter(e => e.offsetWidth > 1 && hasText(e) && e.type !== "range" && e.type !== "checkbox").filter(e => {
		const ratio = light(getComputedStyle(e).color) / light(behind(e));
		return Math.max(ratio, 1 / ratio) < 4.5;
	}).map(e => e.outerHTML.slice(0, 80));
})()`

// inspect checks the page's width and contrast on both screens, and leaves it on the laptop's.
func (b *tab) inspect(name string) {
	b.Helper()
	for _, s := range []screen{phone, laptop} {
		b.resize(s)
		b.until(fmt.Sprintf("document.documentElement.scrollWidth <= %d", s.width))
		if low := b.eval(lowContrast); low != "" {
			b.Errorf("%s: too little contrast: %s", name, low)
		}
		b.shoot(fmt.Sprintf("%s-%d", name, s.width))
	}
}

// reachesAllByKeyboard presses Tab until every link and control has had the focus.
func (b *tab) reachesAllByKeyboard() {
	b.Helper()
	b.run(`window.unseen = new Set([...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
			.filter(e => e.offsetWidth && e.checkVisibility() && !e.matches("[tabindex^='-'], [type=radio]:not(:checked)")));
		unseen.delete(document.activeElement);
		addEventListener("focusin", event => unseen.delete(event.target))`)
	for range 40 {
		b.press(tabKey, tabKey, tabKey, tabKey, tabKey)
		if b.number("unseen.size") == 0 {
			return
		}
	}
	b.Errorf("Tab never reaches %s", b.eval("[...unseen].map(e => e.outerHTML)"))
}

// passesAxe checks the page as it stands, on both screens.
func (b *tab) passesAxe() {
	b.Helper()
	source, err := os.ReadFile(os.Getenv("AXE"))
	if err != nil {
		lacks(b.TB, "$AXE to name axe-core's script")
	}
	if b.eval("!!window.axe") == "false" {
		b.devTools("Runtime.evaluate", object{"expression": string(source)}, nil)
	}
	for _, s := range []screen{phone, laptop} {
		b.resize(s)
		found := b.eval(`axe.run({preload: false, resultTypes: ["violations"]}).then(r => r.violations.map(v => v.id + ": " + v.nodes[0].html).join("\n"))`)
		if found != "" {
			b.Errorf("%s, %d wide: %s", b.eval("location.href"), s.width, found)
		}
	}
}

// validate checks pages with html-validate.
func validate(t *testing.T, paths ...string) {
	t.Helper()
	if out, err := exec.Command(need(t, "html-validate"), append([]string{"--preset", "standard"}, paths...)...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%.3000s", err, out)
	}
}
