package browsertest

// needsChromium skips the rest of a test in the other browsers.
func (b *tab) needsChromium() {
	b.Helper()
	if b.engine != chromium {
		b.Skip("only Chromium can do this")
	}
}

// devTools sends a command of https://chromedevtools.github.io/devtools-protocol/. What it sets lasts as long as the tab.
func (b *tab) devTools(command string, parameters object, result any) {
	b.Helper()
	b.needsChromium()
	check(b.TB, b.session().post("/goog/cdp/execute", object{"cmd": command, "params": parameters}, result))
}

func (b *tab) emulate(s screen) {
	b.Helper()
	b.devTools("Emulation.setDeviceMetricsOverride", object{"width": s.width, "height": s.height, "deviceScaleFactor": s.density, "mobile": s.touch}, nil)
	b.devTools("Emulation.setTouchEmulationEnabled", object{"enabled": s.touch}, nil)
}

// withoutScripts turns off the scripts of the pages that follow.
func (b *tab) withoutScripts() {
	b.Helper()
	b.devTools("Emulation.setScriptExecutionDisabled", object{"value": true}, nil)
}

// beforeEachPage runs a script ahead of their own in the pages that follow.
func (b *tab) beforeEachPage(script string) {
	b.Helper()
	b.devTools("Page.addScriptToEvaluateOnNewDocument", object{"source": script}, nil)
}

// A medium is what a style sheet's @media asks about. The zero value is a plain screen.
type medium struct{ kind, feature, value string }

var (
	printed       = medium{kind: "print"}
	dark          = medium{feature: "prefers-color-scheme", value: "dark"}
	reducedMotion = medium{feature: "prefers-reduced-motion", value: "reduce"}
)

func (b *tab) useMedium(m medium) {
	b.Helper()
	b.devTools("Emulation.setEmulatedMedia", object{"media": m.kind, "features": []object{{"name": m.feature, "value": m.value}}}, nil)
}

// wholePage returns a PNG of the page from top to bottom.
func (b *tab) wholePage() []byte {
	b.Helper()
	var shot struct{ Data []byte }
	clip := object{"x": 0, "y": 0, "width": b.number("innerWidth"), "height": b.number("document.documentElement.scrollHeight"), "scale": 1}
	b.devTools("Page.captureScreenshot", object{"captureBeyondViewport": true, "clip": clip}, &shot)
	return shot.Data
}
