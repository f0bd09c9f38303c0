package web

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/hex"
	"mime"
	"net"
	"net/http"
	"net/url"
	"strings"

	"trolls/cmd/internal/app"
)

// A callRoute takes a POST from our scripts.
type callRoute struct{ http.HandlerFunc }

// A formRoute takes a form whose address has the server's token.
type formRoute struct{ http.HandlerFunc }

func newToken() (string, error) {
	var secret [16]byte
	_, err := rand.Read(secret[:])
	return hex.EncodeToString(secret[:]), err
}

// isLoopback takes any port, since a forwarded one differs from ours.
func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

// guard keeps other web pages out of every route. Checking Host defeats a name that was
// rebound to this address, and checking Origin defeats a plain cross-site request.
//
// A route's type says what it takes: one that is no callRoute or formRoute takes only a GET.
func (s *Server) guard(routes *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Frame-Options", "SAMEORIGIN")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store") // another run may get this port, and Back must not show an older list
		route, _ := routes.Handler(r)
		_, isCall := route.(callRoute)
		_, isForm := route.(formRoute)
		posted := isCall || isForm
		kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
		switch origin := r.Header.Get("Origin"); {
		case !isLoopback(r.Host):
			http.Error(w, "the app answers only at "+s.URL(), http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "the app takes no requests from other sites", http.StatusForbidden)
		case posted && r.Method != http.MethodPost, !posted && r.Method != http.MethodGet && r.Method != http.MethodHead:
			http.Error(w, "wrong method", http.StatusMethodNotAllowed)
		case isCall && kind != "application/json":
			// An old browser sends a form with no Origin, but no form has this type.
			http.Error(w, "wrong content type", http.StatusUnsupportedMediaType)
		case isForm && subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("token")), []byte(s.token)) != 1:
			// Nor can another site read the token, which is in the address so that it is checked before the body is read.
			http.Error(w, "the app takes only its own form: open "+s.URL(), http.StatusForbidden)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, app.MostRequestMB<<20)
			routes.ServeHTTP(w, r)
		}
	})
}
