package site

import (
	"context"
	_ "embed" // for the style sheet
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"trolls/sim"
	"trolls/site/internal/folder"
)

// A Report is a contest between programs. A share in it is a part of a board's
// best score, or a mean of such, from 0 to 1. Boards are referred to by index.
type Report struct {
	Limit    float64  // seconds for one board
	Caveats  []string // sentences that go above the figures
	Boards   []ReportBoard
	Programs []ReportProgram
}

// A ReportBoard is a game that every program played.
type ReportBoard struct {
	Name               string
	Size, Budget, Best int
	Proven             bool // that no play beats Best
	// One of these says where the board is to be had. Only a Game is copied into the report.
	Command string // that prints it
	Path    string // quoted for a shell
	Game    *sim.Game
}

// A ReportProgram is an entrant's results.
type ReportProgram struct {
	Name          string
	Total, Points int
	Share         float64
	Groups        []ReportGroup
	Worst         []int
	Duels         []ReportDuel
	Runs          []ReportRun // by board
}

// A ReportGroup is a program's play on the boards that are alike in one way.
type ReportGroup struct {
	By, Name string // such as "kind" and "hills"
	Share    float64
	Worst    int
}

// A ReportDuel is a program's record against a rival.
type ReportDuel struct {
	Rival, Tally string
	Losses       []ReportLoss // the largest
}

// A ReportLoss is a board on which a rival scored more.
type ReportLoss struct{ Board, RivalScore int }

// A ReportRun is one program's play on one board.
type ReportRun struct {
	Score          int
	Share, Seconds float64
	Fault          string // or "" if there was none
	Notes          []string
	Moves          func() io.Reader
	// Review, if not nil, is called once. The run gets a page of its own unless that returns nil.
	Review func() *sim.Review
}

const (
	reportRecordFile = "report.json"
	reportStyleFile  = "assets/report.css"
)

// The sheet lies outside assets, which every replay folder carries.
//
//go:embed report/report.css
var reportStyle string

// reportBoards matches the boards that a report holds because they are nowhere else.
var reportBoards = regexp.MustCompile(`^boards/`)

var reportFolder = folder.Kind{
	Noun: "report", Record: reportRecordFile, List: listReport, Games: reportBoards,
	Names: regexp.MustCompile(`^(index\.html|(program|review)-[\d-]+\.html|(moves|boards)/[\d-]+\.txt|assets/[\w-]+\.(css|js|woff))$`),
}

// A reportRecord marks a folder as a report, and lists our files in it.
type reportRecord struct {
	Generator string   `json:"generator"`
	Format    int      `json:"format"`
	Files     []string `json:"files"`
}

func (r reportRecord) write(out io.Writer) error { return json.NewEncoder(out).Encode(r) }

// listReport leaves out the boards, so that no later report replaces or removes one.
func listReport(dir string) (names []string, err error) {
	data, err := os.ReadFile(filepath.Join(dir, reportRecordFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var r reportRecord
	if json.Unmarshal(data, &r) != nil || r.Generator != generator || r.Format != 1 {
		return nil, folder.ErrForeign
	}
	for _, name := range r.Files {
		if !reportBoards.MatchString(name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// ClaimReport returns an error unless a report can be written into dir. It changes nothing.
func ClaimReport(ctx context.Context, dir string) error {
	return reportFolder.Claim(ctx, dir, nil)
}

// WriteReport writes a report into dir, and returns the path of its first page. The folder must be new,
// empty or an earlier report, whose boards and other files are kept. If it fails or ctx ends, the folder stays as it was.
func WriteReport(ctx context.Context, dir string, report Report) (string, error) {
	if err := reportFolder.Recover(ctx, dir); err != nil {
		return "", err
	}
	files, err := newReportView(report).files(dir)
	if err != nil {
		return "", err
	}
	files = append(files, text(reportStyleFile, reportStyle))
	for _, name := range []string{"style.css", "dark.css", "Go-Regular.woff", "Go-Bold.woff", "address.js", "summary.js"} {
		files = append(files, asset("assets/"+name))
	}
	record := reportRecord{Generator: generator, Format: 1}
	for _, f := range files {
		record.Files = append(record.Files, f.name)
	}
	files = append(files, file{reportRecordFile, record.write})
	if err := reportFolder.Replace(ctx, dir, record.Files, func(draft string) error { return save(ctx, draft, files) }); err != nil {
		return "", err
	}
	return filepath.Join(dir, indexPage), nil
}
