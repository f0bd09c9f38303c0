//go:build unix

package judge

import (
	"io"
	"os"
	"testing"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim/list"
)

func TestAChangeAltersTheFingerprintOrElseThereIsADoubt(t *testing.T) {
	const changed, same, doubted = "changed", "same", "doubted"
	for _, c := range []struct {
		line, edited, want string
	}{
		{"py s/main.py", "s/main.py", changed},
		{"py s/main.py", "s/helper.py", changed},
		{"py s/main.py", "s/pkg/deep.py", changed},
		{"py s/main.py", "s/book.txt", changed},
		{"py s/main.py", "lib/shared.py", changed},
		{"py s/main.py", "bin/py", changed},
		{"py s/main.py", "s/other.py", same},
		{"py s/main.py", "s/out.txt", same},
		{"py s/main.py", "out/index.html", same},
		{"py -m mod s/book.txt", "mod.py", changed},
		{"py -cp s/pkg Main", "s/pkg/deep.py", changed},
		{"mine", "bin/mine", changed},
		{"mine s/book.txt", "bin/mine", changed},
		{"s/wrapper", "bin/mine", changed},
		{"s/wrapper", "s/a", changed},
		{"py -m mod", "mod.py", doubted},
		{"py s/far.py", "mod.py", doubted},
		{"cd s && ./a", "s/a", doubted},
	} {
		dir := t.TempDir()
		t.Chdir(dir)
		t.Setenv("PATH", dir+"/bin")
		t.Setenv("PYTHONPATH", "lib")
		for path, content := range map[string]string{
			"bin/py": "#!/bin/sh", "bin/mine": "#!/bin/sh", "s/wrapper": "#!/bin/sh\nmine | ./a",
			"s/far.py":  "sys.path.append(x)",
			"s/main.py": "import helper, shared\nout = open('book.txt')", "s/helper.py": "from pkg import x",
			"out/report.json": "",
			"s/book.txt":      "", "s/pkg/deep.py": "", "s/a": "", "mod.py": "", "lib/shared.py": "",
		} {
			put(t, path, content)
		}
		enter := func() Program {
			contest := Contest{Past: Past{}}
			e := Entrants{Commands: []Command{{Line: c.line}}, Options: proc.Options{Shell: c.line[:3] == "cd "}}
			if err := contest.Enter(e, io.Discard); err != nil {
				t.Fatal(err)
			}
			return contest.Programs[0]
		}
		before := enter()
		content, _ := os.ReadFile(c.edited)
		put(t, c.edited, string(content)+"\n#")
		got, after := same, enter()
		if after.doubt != "" {
			got = doubted
		} else if after.Fingerprint != before.Fingerprint {
			got = changed
		}
		if got != c.want {
			t.Errorf("%s, after an edit of %s: %s", c.line, c.edited, got)
		}
	}
}

func TestOurFingerprintIsThatOfTheExecutable(t *testing.T) {
	t.Chdir(t.TempDir())
	p := Program{Ours: true, command: proc.Command{Path: "trolls"}}
	fingerprints := list.Map([]string{"one build", "another"}, func(build string) string {
		put(t, "trolls", build)
		p.takeFingerprint(proc.Options{}, 0)
		return p.Fingerprint
	})
	if fingerprints[0] == fingerprints[1] {
		t.Error("two builds have one fingerprint")
	}
}
