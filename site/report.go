package site

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
)

// A Report is a contest between programs. A share in it is a part of a board's
// best score, or a mean of such, from 0 to 1. Boards are referred to by index.
type Report struct {
	Limit    float64  // seconds for one board
	Caveats  []string // sentences that go above the figures
	Boards   []ReportBoard
	Programs []ReportProgram
	Trials   []ReportTrial
	Files    []ReportFile // run.jsonl, ranking.csv and results.csv; they are written after every review
	Lang     lang.Lang
}

// A ReportFile is a file that a report holds beside its pages.
type ReportFile struct {
	Name  string
	Write func(io.Writer) error
}

// A ReportTrial says whether a change helped: it sets a program against a rival, board by board.
type ReportTrial struct {
	Program             int
	Rival, Tally        string
	Findings            []string       // sentences
	Changes             []ReportChange // the worst first
	OnlyHere, OnlyRival []string       // boards
}

// A ReportChange is a board on which a rival scored otherwise.
type ReportChange struct {
	Board, RivalScore int
	Share             float64          // less the rival's
	RivalMoves        func() io.Reader // nil if they are not known
	// Compare, if not nil, is called once, with the rival as A. The change gets a page unless that returns nil.
	Compare func() *sim.Comparison
}

// A ReportBoard is a game that every program played.
type ReportBoard struct {
	Name               string
	Size, Budget, Best int
	Proven             bool // that no play beats Best
	// One of these says where the board is to be had.
	Command string // that prints it
	Path    string // quoted for a shell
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
	Handout       string      // if not empty, it gets a page that stands alone, named after this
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
	Usage          string // of the machine
	Moves          func() io.Reader
	Logs           []ReportFile // in output/
	// Review, if not nil, is called once. The run gets a page of its own unless that returns nil.
	Review func() *sim.Review
}

const reportRecordFile = "report.json"

var reportFolder = disk.Kind{
	Noun: "report", Record: reportRecordFile,
	Names: regexp.MustCompile(`^(index\.html|(program|review|change)-[\d-]+\.html|entries/entry-[\pL\pN_-]*\.html|moves/[\d-]+\.txt|` +
		`output/[\d-]+\.std(out|err)\.log|run\.jsonl|(ranking|results)\.csv|assets/[\w-]+\.(css|js|woff))$`),
}

// ClaimReport returns an error unless a report can be written into dir. It changes nothing.
func ClaimReport(ctx context.Context, dir string) error {
	folder, err := reportFolder.Lock(ctx, dir)
	if err != nil {
		return err
	}
	defer folder.Unlock()
	return folder.Check("run.jsonl", "ranking.csv", "results.csv")
}

// RecoverReport makes a report whole, if a run was killed while it was being replaced. Call it before reading one.
func RecoverReport(ctx context.Context, dir string) error { return reportFolder.Recover(ctx, dir) }

// KeepBoard saves a board in a report, unless it is there, and returns its file's name.
// It passes over a name that another board has, since that may be its only copy.
// No report replaces or removes the file.
func KeepBoard(dir string, number int, game sim.Game) (string, error) {
	if err := os.MkdirAll(filepath.Join(dir, "boards"), 0o777); err != nil {
		return "", err
	}
	name := fmt.Sprintf("boards/%d.txt", number)
	for n := 2; ; n++ {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err != nil {
			return name, disk.Write(path, 0o666, func(w io.Writer) error { return sim.WriteGame(w, game) })
		}
		if holdsGame(path, game) {
			return name, nil
		}
		name = fmt.Sprintf("boards/%d-%d.txt", number, n)
	}
}

func holdsGame(path string, game sim.Game) bool {
	if !disk.IsFile(path) {
		return false
	}
	text, _ := os.ReadFile(path) // What cannot be read is no game.
	held, _, err := sim.ReadGame(bytes.NewReader(text))
	return err == nil && reflect.DeepEqual(held, game)
}

// WriteReport writes a report into dir, and returns the path of its first page. The folder must be new,
// empty or an earlier report, whose boards and other files are kept. If it fails or ctx ends, the folder stays as it was.
func WriteReport(ctx context.Context, dir string, report Report) (string, error) {
	folder, err := reportFolder.Lock(ctx, dir)
	if err != nil {
		return "", err
	}
	defer folder.Unlock()
	files, err := reportFiles(newReportView(report))
	if err != nil {
		return "", err
	}
	for _, f := range report.Files {
		files = append(files, file{f.Name, f.Write})
	}
	if err := folder.Replace(func(draft *disk.Draft) error { return save(ctx, draft, files) }); err != nil {
		return "", err
	}
	return filepath.Join(dir, indexPage), nil
}
