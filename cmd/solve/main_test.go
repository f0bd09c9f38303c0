package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/solve"
)

const asProgram = "TROLLS_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// answer runs the program with its input left open, as a jury may.
func answer(t *testing.T, board string) (stdout, stderr string, code int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), asProgram+"=1")
	var out, log strings.Builder
	cmd.Stdout, cmd.Stderr = &out, &log
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.WriteString(in, board) }()
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return out.String(), log.String(), cmd.ProcessState.ExitCode()
}

func TestAnswersWhileItsInputIsOpen(t *testing.T) {
	for board, want := range map[string]int{
		"2\n4\n1 2 3 4\n5 6 7 8\n9 1 8 7\n1 2 3 4\n": 36,
		"4\r\n3\r\n1 2 3\r\n5 6 7\r\n9 1 8\r\n":      32,
		"9 1 5\r":                                    5,
	} {
		stdout, stderr, code := answer(t, board)
		game, _, _ := sim.ReadGame(strings.NewReader(board))
		moves, warnings, err := sim.ReadMoves(strings.NewReader(stdout), game)
		if code != 0 || stderr != "" || err != nil || len(warnings) > 0 || len(moves) != game.Budget {
			t.Fatalf("%q: exit %d, output %q, errors %q", board, code, stdout, stderr)
		}
		if replay, _ := sim.NewReplay(game, moves); replay.Score() != want {
			t.Errorf("%q scores %d, want %d", board, replay.Score(), want)
		}
	}
}

func TestBadBoardIsReportedAtOnce(t *testing.T) {
	stdout, stderr, code := answer(t, "5\n3\n1 2 3\n4 5\n")
	if code != 1 || stdout != "" || !strings.Contains(stderr, "standard input: line 4") {
		t.Errorf("exit %d, output %q, errors %q", code, stdout, stderr)
	}
}

func TestTheSafetyNetStillGivesAWholePlay(t *testing.T) {
	const board = "2\n4\n1 2 3 4\n5 6 7 8\n9 1 8 7\n1 2 3 4\n"
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(board), 0o600); err != nil {
		t.Fatal(err)
	}
	in, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = in.Close() }()
	var out, log strings.Builder
	err = run(in, &out, &log, func() (context.Context, context.CancelFunc) {
		if at, _ := in.Seek(0, io.SeekCurrent); at == 0 {
			t.Error("the net is set before the board is read")
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		return ctx, cancel
	})
	game, _, _ := sim.ReadGame(strings.NewReader(board))
	moves, warnings, readErr := sim.ReadMoves(strings.NewReader(out.String()), game)
	if err != nil || readErr != nil || len(warnings) > 0 || len(moves) != game.Budget || log.Len() > 0 {
		t.Fatalf("error %v, output %q, log %q", err, out.String(), log.String())
	}
	// The optimum, 36, would show that the net had stopped nothing.
	if replay, _ := sim.NewReplay(game, moves); replay.Score() < game.Budget || replay.Score() == 36 {
		t.Errorf("the stopped search scores %d", replay.Score())
	}
}

func TestAFaultyProofIsReportedBesideTheMoves(t *testing.T) {
	var out, log strings.Builder
	plan := solve.Plan{Moves: []sim.Move{{Action: sim.Put}}, Fault: sim.Bounds{Score: 9, Ceiling: 7, HasCeiling: true}.Check()}
	if err := write(&out, &log, plan); err != nil || strings.TrimSpace(out.String()) != "put 0 0" || !strings.Contains(log.String(), plan.Fault.Error()) {
		t.Errorf("error %v, output %q, log %q", err, out.String(), log.String())
	}
}
