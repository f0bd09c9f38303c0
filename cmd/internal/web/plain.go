package web

import (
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

// servePlain shows the current draft as a form.
func (s *Server) servePlain(w http.ResponseWriter, r *http.Request) {
	words := s.caller(r).Words
	reply, err := page.Plain(words, s.app.Current(words).Draft, s.token, nil)
	send(w, http.StatusOK, reply, err)
}

// takePlain keeps the form as a draft and leads to its replay, or else shows the form again.
func (s *Server) takePlain(w http.ResponseWriter, r *http.Request) {
	c, status := s.caller(r), http.StatusUnprocessableEntity
	if err := r.ParseMultipartForm(app.MostRequestMB << 20); err != nil {
		reply, err := page.Plain(c.Words, s.app.Current(c.Words).Draft, s.token, bodyError(c.Words, err))
		send(w, status, reply, err)
		return
	}
	if other, err := lang.Parse(r.PostFormValue("language")); err == nil {
		c.Words, status = other, http.StatusOK // it asks only for the form in that language
		s.app.Speak(other)
	}
	d, err := s.keepPlain(c, r)
	isSound := err == nil && !d.HasPasted() && d.Faults(c.Words) == nil
	if isSound && status != http.StatusOK {
		var url string
		url, err = s.app.Watch(c, app.Source{Draft: &d})
		if err == nil { // The game is solved here, since the page that would wait for that needs scripts.
			_, err = s.app.Live(c, path.Base(url))
		}
		if err == nil {
			http.Redirect(w, r, url, http.StatusSeeOther)
			return
		}
	}
	reply, err := page.Plain(c.Words, d, s.token, err)
	send(w, status, reply, err)
}

// keepPlain keeps the draft of the form's boxes, and then that of its file, which takes the place of the board
// or of the moves. It returns the later one.
func (s *Server) keepPlain(c app.Caller, r *http.Request) (app.Draft, error) {
	box := func(name string) string { return sim.Text([]byte(r.PostFormValue(name))) }
	name, board, moves := box("name"), box("board"), box("moves")
	typed, boxFault := s.app.BoardDraft(c.Words, name, []byte(board), nil)
	d := typed.Draft
	d.Moves = moves
	if boxFault != nil { // the box holds nothing like a board, so the current one stays behind it
		d.Name, d.Pasted, d.PastedName = name, board, name
	}
	if d.HasPasted() || page.IsTooLongForBox(d) {
		boxFault = nil // The form marks the fault, or said that an empty box means the current board.
	}
	s.keepOnce(c, d)

	file, header, missing := r.FormFile("file")
	if missing != nil {
		return d, boxFault
	}
	content, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return d, err
	}
	name = header.Filename[strings.LastIndex(header.Filename, `\`)+1:] // Internet Explorer sends the whole path
	parts, err := s.app.Read(c, app.Delivery{Files: []app.NamedFile{{Name: name, Content: content}}, As: "board"})
	if err != nil {
		return d, err
	}
	opened := d.With(parts.Draft)
	if len(parts.Pasted) > page.MostInBox { // it is safe in its file, and too long to mend here
		return d, fmt.Errorf("%s: %s", name, opened.Faults(c.Words)[0].Text)
	}
	if parts.Size > 0 || parts.HasPasted() {
		boxFault = nil
	}
	s.keepOnce(c, opened)
	return opened, boxFault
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
