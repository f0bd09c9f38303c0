package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"trolls/site/disk"
)

const (
	manifestFile = ".trolls-judge"
	lastEnding   = ".stderr.log"   // of the last of a play's files to be written
	roundTime    = 5 * time.Second // more than it takes to write a round's files
)

// A manifest lists the files that the judge wrote in a folder: the only ones that it may replace. Each line
// has a name and a digest, and is added before the file is written. Earlier versions wrote no digest.
type manifest struct {
	dir     string
	digests map[string][]string // of every version of a file
}

func readManifest(dir string) (*manifest, error) {
	path := filepath.Join(dir, manifestFile)
	if err := disk.Check(path); err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot keep files in %s: %w", dir, errors.Unwrap(err))
	}
	m := &manifest{dir, make(map[string][]string)}
	for _, line := range strings.Split(string(text), "\n") {
		if fields := strings.Fields(line); len(fields) > 0 {
			m.digests[fields[0]] = append(m.digests[fields[0]], fields[1:]...)
		}
	}
	return m, nil
}

func (m *manifest) lists(name string) bool {
	_, ok := m.digests[name]
	return ok
}

// isEdited reports whether a play's file, which now has this digest, is not as the judge wrote it.
func (m *manifest) isEdited(name, digest string) bool {
	for _, known := range m.digests[name] {
		if known == digest {
			return false
		}
	}
	if len(m.digests[name]) > 0 {
		return true
	}
	// With no digest, go by the dates: first the board was written, and at once each play's files in turn.
	parts := strings.Split(name, ".") // stem, program, ending
	modified := m.modified(name)
	return modified.After(m.modified(parts[0]+boardEnding).Add(roundTime)) || modified.After(m.modified(parts[0]+"."+parts[1]+lastEnding))
}

func (m *manifest) modified(name string) time.Time {
	info, err := os.Stat(filepath.Join(m.dir, name))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// add lists files that are about to be written. A contest writes each name once, so only the file need know.
func (m *manifest) add(stem string, files []keptFile) error {
	var lines strings.Builder
	for _, f := range files {
		fmt.Fprintln(&lines, stem+f.ending, digest(f.content))
	}
	f, err := os.OpenFile(filepath.Join(m.dir, manifestFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteString(lines.String())
	return errors.Join(err, f.Close())
}
