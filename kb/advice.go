package kb

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/engine/advice"
	"github.com/dejalog/dejalog/kb/report"
)

// Advice is what a case tells someone of whom nothing is known, with the shared
// recipes and warnings written in.
type Advice struct {
	Causes []report.Cause `json:"causes,omitempty"`
	// Notes say how to run a tool that the causes use.
	Notes []string `json:"notes,omitempty"`
}

func newAdvice(book *advice.Book, c cases.Case) Advice {
	var a Advice
	var steps []string
	for _, cause := range c.Causes {
		remedy := book.Remedy(cause)
		var releases []string
		for _, fact := range slices.Sorted(maps.Keys(cause.FixedIn)) {
			releases = append(releases, "Fixed in "+fact+" "+cause.FixedIn[fact]+".")
		}
		a.Causes = append(a.Causes, report.Cause{
			ID: cause.ID, Text: cause.Text, Check: cause.Check, Verify: cause.Verify, See: cause.See, FixedIn: strings.Join(releases, " "),
			Fix: remedy.Fix, Warning: remedy.Warning, AskFirst: remedy.Warning != "" && len(c.Causes) > 1,
		})
		steps = append(steps, cause.Check, remedy.Fix)
	}
	a.Notes = book.Notes(strings.Join(steps, "\n"))
	return a
}

// Warnings returns the library's warning for each hazardous step in advice that
// nobody has reviewed, such as a thread's.
func (k *KB) Warnings(_ context.Context, unreviewed string) ([]string, error) {
	lib, err := k.library()
	if err != nil {
		return nil, err
	}
	return lib.Engine().Warnings(unreviewed), nil
}
