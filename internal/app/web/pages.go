package web

import (
	"bytes"
	"net/http"

	"github.com/dejalog/dejalog/internal/app/web/page"
	"github.com/dejalog/dejalog/internal/text/redact"
)

func (s *server) homePage(w http.ResponseWriter, _ *http.Request) error {
	return writePage(w, http.StatusOK, func(b *buffer) error { return page.Home(b, s.limits.bytes) })
}

func (s *server) answerPart(w http.ResponseWriter, r *http.Request, sent *submission) error {
	result, err := s.KB.Diagnose(r.Context(), sent.query())
	if err != nil {
		return err
	}
	answer, err := page.NewAnswer(r.Context(), result, sent.inputs())
	if err != nil {
		return err
	}
	return writePage(w, http.StatusOK, func(b *buffer) error { return answer.WritePart(b) })
}

func (s *server) searchPage(w http.ResponseWriter, r *http.Request) error {
	found, err := s.search(r)
	if err != nil {
		return err
	}
	return writePage(w, http.StatusOK, func(b *buffer) error {
		return page.Search(b, redact.Text(r.URL.Query().Get("q")), found)
	})
}

func (s *server) casePage(w http.ResponseWriter, r *http.Request) error {
	c, err := s.findCase(r)
	if err != nil {
		return err
	}
	return writePage(w, http.StatusOK, func(b *buffer) error { return page.Case(b, c) })
}

// A buffer holds a response until it is known to be whole.
type buffer = bytes.Buffer

func writePage(w http.ResponseWriter, status int, fill func(*buffer) error) error {
	return write(w, status, "text/html; charset=utf-8", fill)
}

func write(w http.ResponseWriter, status int, contentType string, fill func(*buffer) error) error {
	var b buffer
	if err := fill(&b); err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // a client that has gone cannot be told
	return nil
}
