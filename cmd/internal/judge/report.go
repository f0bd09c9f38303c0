package judge

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"trolls/draw/lang"
)

// A Report is the outcome of a contest. Its JSON is the command's.
type Report struct {
	Limit    float64      `json:"limit_seconds"`
	Ceiling  *int         `json:"ceiling"` // of the total; nil if any board has none
	Boards   []boardFacts `json:"boards"`
	Programs []standing   `json:"programs"`
}

type boardFacts struct {
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Budget  int    `json:"budget"`
	Ceiling *int   `json:"ceiling"`
}

type standing struct {
	Name    string   `json:"name"`
	Total   int      `json:"total"`
	Points  int      `json:"points"`
	Share   *float64 `json:"share"` // of the ceiling, where 1 is all of it
	Results []result `json:"results"`
}

func (r *Report) rank() {
	r.Ceiling = new(int)
	for _, b := range r.Boards {
		if b.Ceiling == nil {
			r.Ceiling = nil
			break
		}
		*r.Ceiling += *b.Ceiling
	}
	best := 0
	for i := range r.Programs {
		p := &r.Programs[i]
		for _, result := range p.Results {
			p.Total += result.Score
		}
		if p.Total > best {
			best = p.Total
		}
	}
	for i := range r.Programs {
		p := &r.Programs[i]
		p.Points = points(p.Total, best)
		if r.Ceiling != nil && *r.Ceiling > 0 {
			share := float64(p.Total) / float64(*r.Ceiling)
			p.Share = &share
		}
	}
}

// points is the jury's total / best × 10, with halves rounded up.
func points(total, best int) int {
	if total <= 0 {
		return 0
	}
	return (20*total + best) / (2 * best)
}

// Print writes the report as a table, with a note on each run that was not perfect.
func (r *Report) Print(w io.Writer) error {
	var text bytes.Buffer
	rows, width := r.rows(), 0
	for _, row := range rows {
		if n := utf8.RuneCountInString(row[0]); n > width {
			width = n
		}
	}
	table := tabwriter.NewWriter(&text, 0, 0, 0, ' ', tabwriter.AlignRight)
	for _, row := range rows { // the first column alone is set to the left
		fmt.Fprintf(table, "%-*s\t  %s\t\n", width, row[0], strings.Join(row[1:], "\t  "))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, p := range r.Programs {
		for _, result := range p.Results {
			if len(result.Notes) > 0 {
				fmt.Fprintf(&text, "\n%s on %s: %s\n  %s\n", p.Name, result.Board, result.Verdict, strings.Join(result.Notes, "\n  "))
			}
		}
	}
	_, err := text.WriteTo(w)
	return err
}

// rows lays the table out: a board a row, and a score and a time for each program.
func (r *Report) rows() [][]string {
	var rows [][]string
	add := func(row []string, cells func(standing) (score, time string)) {
		for _, p := range r.Programs {
			score, time := cells(p)
			row = append(row, "  "+score, time)
		}
		rows = append(rows, row)
	}
	add([]string{"board", "N", "C", "ceiling"}, func(p standing) (string, string) { return printable([]byte(p.Name)), "time " })
	for i, b := range r.Boards {
		add([]string{b.Name, strconv.Itoa(b.Size), strconv.Itoa(b.Budget), orNone(b.Ceiling)}, func(p standing) (string, string) {
			result, mark := p.Results[i], " "
			if result.Verdict != fine {
				mark = "!"
			}
			return strconv.Itoa(result.Score), fmt.Sprintf("%.2fs%s", result.Seconds, mark)
		})
	}
	add([]string{"total", "", "", orNone(r.Ceiling)}, func(p standing) (string, string) { return strconv.Itoa(p.Total), "" })
	add([]string{"of the ceiling", "", "", ""}, func(p standing) (string, string) {
		if p.Share == nil {
			return orNone(nil), ""
		}
		return lang.English.Share(p.Total, *r.Ceiling), ""
	})
	add([]string{"points", "", "", ""}, func(p standing) (string, string) { return strconv.Itoa(p.Points), "" })
	return rows
}

func orNone(n *int) string {
	if n == nil {
		return "none"
	}
	return strconv.Itoa(*n)
}
