package folder

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sort"
	"time"
)

// sumsFile has a checksum of each file as we wrote it, by which a later run knows an edited one.
const sumsFile = ".trolls-sums"

// longestPause is more than ever passes between two files of one run.
const longestPause = time.Minute

// A summer sums files through one buffer.
type summer struct {
	dir    string
	buffer []byte
}

func newSummer(dir string) summer { return summer{dir, make([]byte, 64<<10)} }

// sum passes over carriage returns, which Windows and Git add to text. A file that is empty or cannot be read gives 0.
func (s summer) sum(name string) (sum uint32) {
	f, err := os.Open(filepath.Join(s.dir, name))
	if err != nil {
		return 0
	}
	defer func() { _ = f.Close() }() // it was only read
	for err == nil {
		var n int
		n, err = f.Read(s.buffer)
		for rest := s.buffer[:n]; len(rest) > 0; {
			var part []byte
			part, rest, _ = bytes.Cut(rest, []byte("\r"))
			sum = crc32.Update(sum, crc32.IEEETable, part)
		}
	}
	return sum
}

func writeSums(dir string, names []string) error {
	sums, files := make(map[string]uint32), newSummer(dir)
	for _, name := range names {
		sums[name] = files.sum(name)
	}
	return Save(dir, sumsFile, func(out io.Writer) error { return json.NewEncoder(out).Encode(sums) })
}

// readSums returns nil if there are none: earlier versions wrote none.
func readSums(dir string) (sums map[string]uint32) {
	data, _ := os.ReadFile(filepath.Join(dir, sumsFile))
	if json.Unmarshal(data, &sums) != nil {
		return nil
	}
	return sums
}

// Unchanged lists the files in dir that are still as we wrote them.
func Unchanged(dir string) (names []string) {
	files := newSummer(dir)
	for name, sum := range readSums(dir) {
		if files.sum(name) == sum {
			names = append(names, name)
		}
	}
	return names
}

// firstEdited returns one of our files in dir that has changed since we wrote it, or "".
// An empty one does not count: it has nothing to lose, and a power cut leaves such files.
func (k Kind) firstEdited(dir string, names []string) string {
	sums, files := readSums(dir), newSummer(dir)
	if sums == nil || sums[k.Record] != files.sum(k.Record) { // Earlier versions leave the sums as they are.
		return k.firstLate(dir, names)
	}
	for _, name := range names {
		if sum := files.sum(name); sum != 0 && sum != sums[name] {
			return name
		}
	}
	return ""
}

// firstLate is firstEdited without the sums. A run, or a copy, writes its files one after
// another, so a file that is dated after the record and after a long pause was written by someone else.
func (k Kind) firstLate(dir string, names []string) string {
	record, err := os.Stat(filepath.Join(dir, k.Record))
	if err != nil {
		return ""
	}
	last, dates := record.ModTime(), make(map[string]time.Time)
	var later []string
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Size() > 0 && info.ModTime().After(last) {
			later, dates[name] = append(later, name), info.ModTime()
		}
	}
	sort.Slice(later, func(i, j int) bool { return dates[later[i]].Before(dates[later[j]]) })
	for _, name := range later {
		if dates[name].Sub(last) > longestPause {
			return name
		}
		last = dates[name]
	}
	return ""
}
