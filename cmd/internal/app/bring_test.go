package app

import (
	"bytes"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

const (
	twoByTwo  = "2\n2\n1 2\n4 6\n"
	picture   = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	traceback = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nValueError: no\n"
)

// files returns a delivery of texts, which are named file-0, file-1 and so on.
func files(texts ...string) (d Delivery) {
	for i, text := range texts {
		d.Files = append(d.Files, NamedFile{Name: fmt.Sprint("file-", i), Content: []byte(text)})
	}
	return d
}

func (d Delivery) as(role string) Delivery {
	d.As = role
	return d
}

func utf16(ascii string) string {
	return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00"
}

// A spoiler changes a sound file, as people and programs do. Not every one makes a fault.
type spoiler func(string) string

func above(line string) spoiler  { return func(text string) string { return line + text } }
func below(line string) spoiler  { return func(text string) string { return text + line } }
func becomes(all string) spoiler { return func(string) string { return all } }
func swapped(a, b string) spoiler {
	return func(text string) string { return strings.ReplaceAll(text, a, b) }
}

func lastLine(line string) spoiler {
	return func(text string) string { return text[:strings.LastIndex(text[:len(text)-1], "\n")+1] + line }
}

var (
	spoilers = []spoiler{
		above(""), utf16, above("\ufeff"), above("# mine\n"), swapped("\n", "\r\n"), swapped(" ", "\xa0"),
		swapped(" ", ","), lastLine(""), below("\x00\x00"), below("\x01\n"), becomes(""), becomes(picture),
	}
	boardSpoilers = append([]spoiler{
		above("My board\n"), above("-"), above("Title\n-"), lastLine("1 x 3\n"), lastLine("1\n"), below("1 2 3\n"),
		below("put 0 0\n"), swapped("1", "1.5"),
	}, spoilers...)
	moveSpoilers = append([]spoiler{
		becomes(traceback), becomes(strings.Repeat(traceback, 3)), below(traceback), above("reading board 30 x 30\n"),
		above("36\n"), above("3 3\n"), becomes("puts 2 3\n"), becomes("\n \n"), becomes("36\n"), lastLine("put 9 9\n"),
		strings.ToUpper, below(strings.Repeat("take 1 1\n", 9)),
	}, spoilers...)
)

// commandSays returns what trolls score does: a score, or the first fault.
func commandSays(board, moves string) string {
	game, _, err := sim.ReadGame(strings.NewReader(board))
	if err != nil {
		return err.Error()
	}
	play, _, err := sim.ReadReplay(strings.NewReader(moves), game)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(play.Len(), " moves score ", play.Score())
}

// replaySays returns what the replay at an address shows.
func (r *rig) replaySays(url string) string {
	given := must(r.replay(r.c, idIn(url))).given
	if given == nil {
		return "the robot's play"
	}
	return fmt.Sprint(given.Len(), " moves score ", given.Score())
}

// editorSays returns a draft's first fault, or else what Solve shows.
func (r *rig) editorSays(l Loaded) string {
	read := must(l.read(r.c.Words)) // A whole check would spend its time on the picture.
	for _, m := range read.messages() {
		if m.IsError {
			return m.Text
		}
	}
	return r.replaySays(must(r.Watch(r.c, Source{Draft: &l.Draft})))
}

// startPageSays follows a delivery wherever it leads.
func (r *rig) startPageSays(d Delivery) string {
	brought := must(r.Bring(r.c, d))
	_, draft, isEditor := strings.Cut(brought.URL, "#draft=")
	if isEditor {
		return r.editorSays(must(r.Recall(r.c, draft)))
	}
	return r.replaySays(brought.URL)
}

func TestTheAppSaysWhatTheCommandSays(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, spoilBoard := range boardSpoilers {
		r := start(t)
		for _, spoilMoves := range moveSpoilers {
			size := 2 + random.Intn(3)
			recipe := sim.Recipe{Kind: "uniform", Size: size, Low: 1, High: 9, Seed: random.Int63()}
			recipe.Budget = 3 + random.Intn(6)
			moves := "take 1 1\n"
			for range 2 {
				moves += fmt.Sprintln([]string{"put", "take"}[random.Intn(2)], random.Intn(size), random.Intn(size))
			}
			board := spoilBoard(contestText(must(sim.Random(recipe))))
			r.compareWithCommand(t, board, spoilMoves(moves))
		}
	}
}

func (r *rig) compareWithCommand(t *testing.T, board, moves string) {
	wanted := []string{commandSays(board, moves)}
	// With no sign of a board in the board's file, nor of moves in the other, either may be meant.
	// The command would refuse both orders.
	kind := sniff("", []byte(board)).kind
	isUnlike := kind == sim.NoBoard || kind == sim.Binary || strings.HasPrefix(board, "Title\n-")
	if isUnlike && sniff("", []byte(moves)).kind != sim.MovesAsBoard {
		wanted = append(wanted, commandSays(moves, board))
	}
	said := map[string]string{}
	for order, d := range map[string]Delivery{"board first": files(board, moves), "moves first": files(moves, board)} {
		said["the start page, "+order] = r.startPageSays(d)
		parts := must(r.Read(r.c, d))
		parts.Draft = grid("1", "1").With(parts.Draft)
		said["the editor, "+order] = r.editorSays(parts)
	}
	said["trolls edit"] = r.editorSays(must(r.BoardDraft(lang.English, "board", []byte(board), []byte(moves))))
	for where, text := range said {
		if !slices.Contains(wanted, text) {
			t.Errorf("%q with %q\n%s says: %s\nthe command says: %s", board, moves, where, text, wanted[0])
		}
	}
}

func TestAFileThatComesAloneIsHeldOrNamed(t *testing.T) {
	r := start(t)
	waits := func(key string) Brought { return Brought{Text: r.c.Words.Say(key, "file-0")} }
	for _, moves := range []string{"put 0 0", "", traceback, "puts 2 3", "board 30 x 30\nput 1 1", "put\xa00\xa00"} {
		expect(t, moves, must(r.Bring(r.c, files(moves))), waits("bring.board"))
	}
	review := files(twoByTwo)
	review.Review = true
	expect(t, "a board to review", must(r.Bring(r.c, review)), waits("bring.moves"))
	expect(t, "the drafts of files that wait", r.Library(DraftKind), []Kept{})
	review.Files[0].Name = ""
	must(r.Bring(r.c, review))
	expect(t, "a pasted board that waits", must(r.Recall(r.c, r.Library(DraftKind)[0].ID)).Typed(), twoByTwo)
	expect(t, "a board to watch", r.startPageSays(files(twoByTwo)), "the robot's play")
	expect(t, "a picture", refusal(r.Bring(r.c, files(picture))).Text, "file-0: "+commandSays(picture, ""))
	expect(t, "an empty board", refusal(r.Bring(r.c, files("").as("board"))).Text, "file-0: "+commandSays("", ""))
	expect(t, "the moves beside a picture", must(r.Read(r.c, files(picture, "put 0 0"))).Moves, "put 0 0")
	three := files(twoByTwo, "put 0 0", "put 1 1")
	expect(t, "three files", refusal(r.Bring(r.c, three)).Text, r.c.Words.Say("bring.many", 3))
}

func TestTheEditorPutsAFileWhereItBelongs(t *testing.T) {
	r := start(t)
	for _, c := range []struct{ as, text, want string }{
		{"board", "put 0 0", "moves"}, {"board", traceback, "pasted"}, {"board", "1 2\n3", "pasted"},
		{"moves", "0 1\n1 1", "moves"}, {"moves", "", "moves"}, {"moves", twoByTwo, "board"},
		{"", traceback, "moves"}, {"", "0\n1\n5", "pasted"}, {"", twoByTwo + "put 0 0", "board moves"},
	} {
		parts := must(r.Read(r.c, files(c.text).as(c.as)))
		var filled []string
		fills := map[string]bool{"board": parts.Size > 0, "moves": parts.Moves != "", "pasted": parts.HasPasted()}
		for place, isFilled := range fills {
			if isFilled {
				filled = append(filled, place)
			}
		}
		slices.Sort(filled)
		expect(t, fmt.Sprintf("%q as %q", c.text, c.as), strings.Join(filled, " "), c.want)
	}
}

func TestOneTextMayHoldABoardAndItsMoves(t *testing.T) {
	r := start(t)
	for _, text := range []string{"Take one\n" + twoByTwo + "\nput 0 0", utf16(twoByTwo + "put 0 0\r\n")} {
		expect(t, text, r.startPageSays(files(text)), commandSays(twoByTwo, "put 0 0"))
	}
	expect(t, "an extra row", r.startPageSays(files(twoByTwo+"7 8")), commandSays(twoByTwo+"7 8", ""))
}

func TestAReplaySaysWhichLinesItIgnored(t *testing.T) {
	r := start(t)
	ignored := func(moves string) *sim.Problem {
		id := idIn(must(r.Bring(r.c, files(twoByTwo, moves))).URL)
		return must(r.ReplayMenu(r.c, id)).Ignored
	}
	expect(t, "with none", ignored("put 0 0\nput 0 0"), nil)
	expect(t, "with one", ignored("put 0 0\nput 0 0\ntake 1 1").Found, "take 1 1")
}

func TestNoScoreIsShownOnABoardThatIsAtFault(t *testing.T) {
	r := start(t)
	badCell, behindPaste := grid("2", "1,2", "4,x"), grid("2", "1,2", "4,6")
	behindPaste.Pasted = "1 1 5"
	for _, d := range []Draft{badCell, behindPaste} {
		without := must(r.Check(r.c, d)).Summary
		d.Moves = "put 0 0"
		expect(t, "the summary", must(r.Check(r.c, d)).Summary, without)
	}
}

func TestADeliverysBytesFollowItsJSON(t *testing.T) {
	r, request := start(t), []byte(`{"files": [{"size": 8}, {"name": "b", "size": 5}]}`+"\nput 0 0\n3 1 5")
	var last Reply
	r.Call(r.c, "read", request, func(reply Reply) { last = reply })
	want := grid("3", "5")
	want.Name, want.Moves = "b", "put 0 0\n"
	expect(t, "the draft", last.Answer.(Loaded).Draft, want)
	r.Call(r.c, "read", bytes.TrimSuffix(request, []byte("5")), func(reply Reply) { last = reply })
	expect(t, "a cut one", last.Error.Reason, Malformed)
}
