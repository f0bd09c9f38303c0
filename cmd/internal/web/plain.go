package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/page"
	"trolls/draw/lang"
	"trolls/sim"
)

// mostInBox bounds the text that we put in a box, which an old browser lays out slowly.
const mostInBox = 200 << 10

// A plainForm is the page's, and the file that was sent with it.
type plainForm struct {
	page.PlainForm
	file     []byte // nil if none was chosen
	fileName string
}

func quote(m app.Message, text string) page.QuotedFault {
	q := page.QuotedFault{Text: m.Text}
	if lines := strings.Split(text, "\n"); 0 < m.Line && m.Line <= len(lines) {
		q.Line = fmt.Sprintf("%.200s", lines[m.Line-1])
	}
	return q
}

// typedText returns what the board's box holds for a draft.
func typedText(d app.Draft) string {
	if !isBlank(d.Pasted) {
		return d.Pasted
	}
	return fmt.Sprintf("%s\n%d\n%s\n", d.Budget, d.Size, strings.Join(d.Rows(), "\n"))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func (s *Server) servePlain(w http.ResponseWriter, r *http.Request) {
	words := s.caller(r).Words
	d := s.app.Current(words).Draft
	form := page.PlainForm{Name: d.Name, Board: typedText(d), Moves: d.Moves}
	if !isBlank(d.Pasted) {
		form.Name = d.PastedName
		if _, _, err := sim.ReadGame(strings.NewReader(d.Pasted)); err != nil {
			form.BoardFaults = append(form.BoardFaults, quote(app.Describe(words, err), d.Pasted))
		}
	} else if len(form.Board) > mostInBox {
		form.Board, form.Large = "", d.Size
	}
	s.showPlain(w, http.StatusOK, words, form)
}

func (s *Server) showPlain(w http.ResponseWriter, status int, words lang.Lang, form page.PlainForm) {
	form.Token = s.token
	reply, err := page.Plain(words, form)
	send(w, status, reply, err)
}

// takePlain leads to the form's replay, or else shows the form again with all that was typed.
func (s *Server) takePlain(w http.ResponseWriter, r *http.Request) {
	c := s.caller(r)
	form, err := readPlain(c.Words, r)
	if err != nil {
		s.showPlain(w, http.StatusUnprocessableEntity, c.Words, page.PlainForm{Refusal: err.Error()})
		return
	}
	if other, err := lang.Parse(r.PostFormValue("language")); err == nil {
		c.Words = other
		s.app.Speak(other)
		s.keepPlain(c, &form)
		s.showPlain(w, http.StatusOK, c.Words, form.PlainForm)
		return
	}
	d := s.keepPlain(c, &form)
	if len(form.BoardFaults)+len(form.MoveFaults) == 0 {
		link, err := s.app.Replay(c, d)
		if err == nil { // the page that would wait for this needs scripts
			_, err = s.app.Study(c, app.ReplayID{Replay: path.Base(link.URL)}, func(app.Progress) {})
		}
		if err == nil {
			http.Redirect(w, r, link.URL, http.StatusSeeOther)
			return
		}
		form.Refusal = app.Describe(c.Words, err).Text
	}
	s.showPlain(w, http.StatusUnprocessableEntity, c.Words, form.PlainForm)
}

func readPlain(words lang.Lang, r *http.Request) (plainForm, error) {
	if err := r.ParseMultipartForm(app.MostRequestMB << 20); err != nil {
		return plainForm{}, bodyError(words, err)
	}
	box := func(name string) string { return app.BoxText([]byte(r.PostFormValue(name))) }
	form := plainForm{PlainForm: page.PlainForm{Name: box("name"), Board: box("board"), Moves: box("moves")}}
	file, header, err := r.FormFile("file")
	if errors.Is(err, http.ErrMissingFile) {
		return form, nil
	} else if err != nil {
		return form, err
	}
	form.file, err = io.ReadAll(file)
	form.fileName = header.Filename[strings.LastIndex(header.Filename, `\`)+1:] // Internet Explorer sends the whole path
	return form, errors.Join(err, file.Close())
}

// keepPlain saves the form as a draft, which it returns, and notes any faults in the form.
func (s *Server) keepPlain(c app.Caller, form *plainForm) app.Draft {
	d := s.app.Current(c.Words).Draft
	if isBlank(form.Board) && form.file == nil && isBlank(d.Pasted) && len(typedText(d)) > mostInBox {
		form.Board, form.Large = "", d.Size
		d.Name = form.Name
	} else {
		d = s.plainDraft(c, form, d)
	}
	d.Moves = form.Moves
	s.keepOnce(c, d)
	if len(form.BoardFaults) == 0 { // or the moves would be judged on the board before
		for _, m := range d.MoveFaults(c.Words) {
			form.MoveFaults = append(form.MoveFaults, quote(m, form.Moves))
		}
	}
	return d
}

// plainDraft returns the draft of the form's file, or else of its box. A text that is refused goes in d's Paste box.
func (s *Server) plainDraft(c app.Caller, form *plainForm, d app.Draft) app.Draft {
	text, name := []byte(form.Board), form.Name
	if form.file != nil {
		if form.Board != app.BoxText([]byte(typedText(d))) && !isBlank(form.Board) {
			d.Pasted, d.PastedName = form.Board, form.Name
			s.keepOnce(c, d) // the file is about to take the place of what was typed
		}
		text, name = form.file, form.fileName
	}
	game, _, err := sim.ReadGame(bytes.NewReader(text)) // the form has no field for a bare grid's C
	opened := d
	if err == nil {
		opened, err = app.NewDraft(c.Words, name, game)
	}
	if err != nil {
		form.BoardFaults = append(form.BoardFaults, quote(app.Describe(c.Words, err), app.BoxText(text)))
		var p *sim.Problem
		if errors.As(err, &p) && p.Kind == sim.Binary || len(text) > mostInBox && form.file != nil {
			return d // it is safe in its file, and of no use in the box
		}
		opened = d
		opened.Pasted, opened.PastedName = app.BoxText(text), name
	}
	if form.file != nil { // a browser forgets the chosen file, so the form must hold its board
		form.Name, form.Board = name, typedText(opened)
		if len(form.Board) > mostInBox {
			form.Board, form.Large = "", opened.Size
		}
	}
	return opened
}

// keepOnce saves a form's draft, unless it is the last one saved.
func (s *Server) keepOnce(c app.Caller, d app.Draft) {
	if d.ID() == s.app.Current(c.Words).ID() {
		return
	}
	if _, err := s.app.Keep(c, app.Revision{Draft: d}); err != nil {
		fmt.Fprintln(s.Log, err) // the replay holds the board too, so it goes ahead
	}
}
