package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"trolls/sim"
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
