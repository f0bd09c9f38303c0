package web

import (
	"net/http"

	"trolls/cmd/internal/page"
)

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	switch reply, err := page.Get(r.Context(), s.app, r.URL); {
	case err == nil && reply.Redirect != "":
		http.Redirect(w, r, reply.Redirect, http.StatusSeeOther)
	case reply.Missing:
		send(w, http.StatusNotFound, reply, err)
	default:
		send(w, http.StatusOK, reply, err)
	}
}

func send(w http.ResponseWriter, status int, reply page.Reply, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", reply.Type)
	w.WriteHeader(status)
	_, _ = w.Write(reply.Body) // if the browser has gone there is nobody to tell
}
