package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/dejalog/dejalog/internal/app/web/page"
	"github.com/dejalog/dejalog/internal/files/wholefile"
	"github.com/dejalog/dejalog/internal/text/input"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

// maxRecordedBytes is how much of a pipe is kept for a page. It is kept in
// memory, because it is not redacted yet.
const maxRecordedBytes = 128 << 20

// A pageFile is the page of --html, which reads the sources a second time.
// Without a path it does nothing.
type pageFile struct {
	path    string
	sources []input.Source
	// recordings holds, by name, the sources that cannot be opened again.
	recordings map[string]*recording
	answer     *page.Answer
}

// expect replaces the bodies of the sources that it has to record.
func (p *pageFile) expect(sources []input.Source) error {
	if p.path == "" {
		return nil
	}
	p.sources, p.recordings = sources, map[string]*recording{}
	target, _ := os.Stat(p.path) // if it is not there, it is no input
	for i, s := range sources {
		if info, err := os.Stat(s.Name); err == nil && os.SameFile(info, target) {
			return usageError{fmt.Errorf("--html %s would overwrite one of the inputs; name another file", p.path)}
		}
		if s.Name == input.StdinName || s.Size < 0 {
			p.recordings[s.Name] = &recording{ReadCloser: s.Body}
			sources[i].Body = p.recordings[s.Name]
		}
	}
	return nil
}

func (p *pageFile) write(ctx context.Context, result report.Report) (err error) {
	if p.path == "" {
		return nil
	}
	var inputs []kb.Input
	for _, s := range p.sources {
		if r := p.recordings[s.Name]; r != nil {
			inputs = append(inputs, kb.Input{Name: s.Name, Body: &r.kept})
			if r.isCut {
				result.Cuts = append(result.Cuts, fmt.Sprintf("all of %s was diagnosed, but this page has lines only from its first %d MiB; save it as a file to see the rest", s.Name, maxRecordedBytes>>20))
			}
			continue
		}
		again, _, err := input.Open([]string{s.Name}, nil)
		if err != nil {
			return err
		}
		defer again[0].Body.Close()
		inputs = append(inputs, kb.Input{Name: s.Name, Body: again[0].Body})
	}
	if p.answer, err = page.NewAnswer(ctx, &result, inputs); err != nil {
		return err
	}
	return p.save()
}

// addOpinion saves the page again, so that it did not have to wait for the model.
func (p *pageFile) addOpinion(o *report.Opinion) error {
	if p.path == "" || o == nil {
		return nil
	}
	p.answer.Opinion = o
	return p.save()
}

func (p *pageFile) save() error {
	return wholefile.Write(p.path, 0o644, func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		if err := p.answer.WriteFile(buffered); err != nil {
			return err
		}
		return buffered.Flush()
	})
}

// A recording keeps the start of what is read from it.
type recording struct {
	io.ReadCloser
	kept  bytes.Buffer
	isCut bool
}

func (r *recording) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	room := maxRecordedBytes - r.kept.Len()
	r.kept.Write(p[:min(n, room)])
	r.isCut = r.isCut || n > room
	return n, err
}
